format: 1
title: SOL acts before OVE when both change hands
packs: [core, core-extension, singularity]
rules: {unique_effects: true}
hands:
  - [paradigm-shift, ove, venom-1]
  - [sol, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: paradigm-shift, colour: venom}
expect:
  hands: [[stinger-3], [ove, venom-1, poison-1, poison-2, poison-3, poison-4], [sol, toxin-2]]
  turn: 2
  colour: venom
  direction: clockwise
