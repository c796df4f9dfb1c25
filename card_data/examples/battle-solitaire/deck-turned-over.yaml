format: 1
title: An empty deck is made again from the discards, unshuffled
game: battle-solitaire
hands:
  - [venom-5, toxin-9, stinger-7]
  - []
  - []
decks:
  - []
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[stinger-7], [], []]
  turn: 2
  decks: [[toxin-9, venom-5], [toxin-8], [stinger-3]]
  direction: clockwise
