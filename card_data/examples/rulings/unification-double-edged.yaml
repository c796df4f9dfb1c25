format: 1
title: Double Edged is checked only once both cards have moved
packs: [core, core-extension, singularity]
hands:
  - [double-edged, sol, ove, venom-1]
  - [rse, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: double-edged, target: 2, cards: [rse], colour: venom}
  - {player: 2, cards: [sol]}
expect:
  hands: [[ove, rse, venom-1], [sol, toxin-2], [stinger-3]]
  turn: 2
  colour: venom
  direction: clockwise
