format: 1
title: Nobody has to call Solo
game: battle-solitaire
hands: [[], [], []]
decks:
  - [venom-0, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
expect: {hand_sizes: [1, 1, 1], turn: 1, direction: clockwise}
