format: 1
title: A swap can hand its target the third Unification card
packs: [core, core-extension, singularity]
hands:
  - [double-edged, sol, venom-1]
  - [ove, rse, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: double-edged, target: 2, cards: [toxin-2], colour: venom}
  - {player: 2, cards: [sol]}
expect: {hands: [[venom-1, toxin-2], [sol, ove, rse], [stinger-3]], winners: [2], ending: special}
