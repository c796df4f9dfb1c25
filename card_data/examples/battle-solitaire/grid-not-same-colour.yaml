format: 1
title: The grid refuses the same colour
game: battle-solitaire
hands: [[], [], []]
decks:
  - [venom-5, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[venom-6], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-5], [], []]
  turn: 2
  grid: [[venom-6], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
  direction: clockwise
