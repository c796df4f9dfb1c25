format: 1
title: A last Draw +2 wins once it has been drawn
game: battle-solitaire
hands: [[], [], []]
decks:
  - [venom-draw-2]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [carbon-1, carbon-2, carbon-3]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: venom-draw-2}
expect: {winners: [1], ending: out, hand_sizes: [0, 3, 1]}
