format: 1
title: Drawing the third Unification card wins in mid-draw
packs: [core, singularity]
hands:
  - [chaos-draw-4, venom-1]
  - [sol, ove, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, rse, poison-2, poison-3, poison-4]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
expect:
  hands: [[venom-1], [sol, ove, toxin-2, poison-1, rse], [stinger-3]]
  winners: [2]
  ending: special
