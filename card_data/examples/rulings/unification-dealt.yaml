format: 1
title: Being dealt the third Unification card wins
packs: [core, core-extension, singularity]
hands:
  - [black-hole, venom-1]
  - [sol, ove, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [rse, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8,
  poison-9, carbon-1, carbon-2, carbon-3, carbon-4, carbon-5, carbon-6]
moves:
  - {player: 1, play: black-hole, colour: venom}
expect: {winners: [2], ending: special}
