format: 1
title: After a cured trap the rest of the draw is still owed
packs: [core, contagion, containment]
hands:
  - [steel-draw-2, venom-1]
  - [toxin-2]
  - [cure, stinger-3]
discards: [steel-7]
pile: [poison-1, venom-targeted, poison-2, poison-3]
moves:
  - {player: 1, play: steel-draw-2}
  - {player: 2, target: 3}
  - {player: 3, play: cure}
expect: {hand_sizes: [1, 3, 1], turn: 3, gone: [venom-targeted], pile_size: 2, direction: clockwise}
