format: 1
title: Nobody has to rearrange the grid
game: battle-solitaire
hands: [[], [], []]
decks:
  - [stinger-9, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[toxin-7], [venom-6], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[stinger-9], [], []]
  turn: 2
  grid: [[toxin-7], [venom-6], [poison-1], [poison-1], [poison-1], [poison-1]]
  direction: clockwise
