format: 1
title: Other packs score 150, and Singularity 200
packs: [core, apocalypse, warzone, oblivion, singularity, containment]
hands:
  - [steel-3]
  - [chaos-draw-2, chaos-draw-4-targeted, kings-knight]
  - [cure, sol]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-3}
expect: {winners: [1], ending: out, scores: [800, 0, 0]}
