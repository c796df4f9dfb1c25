format: 1
title: White Hole's picks go under the decks
game: battle-solitaire
hands: [[], [], []]
decks:
  - [white-hole, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
discards: [venom-skip, toxin-skip, stinger-skip]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: white-hole}
  - {player: 2, cards: [toxin-skip]}
  - {player: 3, cards: [stinger-skip]}
expect:
  turn: 1
  decks: [[venom-9, venom-skip], [toxin-8, toxin-skip], [stinger-3, stinger-skip]]
  direction: clockwise
