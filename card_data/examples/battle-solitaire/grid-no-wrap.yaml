format: 1
title: A 9 does not go on a 0 in the grid
game: battle-solitaire
hands: [[], [], []]
decks:
  - [venom-9, venom-5]
  - [toxin-8]
  - [stinger-3]
grid: [[toxin-0], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
top_stacks: {toxin: 2}
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-9], [], []]
  turn: 2
  grid: [[toxin-0], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
  direction: clockwise
