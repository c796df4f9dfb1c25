format: 1
title: A last card can leave by an attack
game: battle-solitaire
hands:
  - []
  - [venom-4]
  - []
decks:
  - [venom-5]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
expect: {winners: [1], ending: out, hand_sizes: [0, 3, 1]}
