format: 1
title: Moving part of a stack uncovers a card that must go up
game: battle-solitaire
hands: [[], [], []]
decks:
  - [stinger-9]
  - [toxin-8]
  - [stinger-3]
grid: [[toxin-7, venom-6], [stinger-7], [poison-1], [poison-1], [poison-1], [poison-1]]
top_stacks: {toxin: 7}
pile: [poison-1, poison-2]
moves:
  - {player: 1, shift: [1, 2], number: 1}
expect:
  turn: 1
  grid: [[], [stinger-7, venom-6], [poison-1], [poison-1], [poison-1], [poison-1]]
  top_stacks: {toxin: 8}
  direction: clockwise
