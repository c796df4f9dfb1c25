format: 1
title: The thief turns up their own cards in the victim's place
game: battle-solitaire
hands: [[], [], []]
decks:
  - [steal-turn, venom-5, venom-9, venom-3]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: steal-turn, target: 2}
  - {player: 1, draw: true}
  - {player: 1, draw: true}
expect:
  hands: [[venom-9, venom-5], [], []]
  turn: 3
  decks: [[venom-3], [toxin-8], [stinger-3]]
  direction: clockwise
