format: 1
title: SOL's loser draws before OVE's gainer
packs: [core, core-extension, singularity]
rules: {unique_effects: true}
hands:
  - [paradigm-shift, sol, venom-1]
  - [ove, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: paradigm-shift, colour: venom}
expect:
  hands: [[stinger-3, poison-1], [sol, venom-1], [ove, toxin-2, poison-2, poison-3, poison-4]]
  turn: 2
  colour: venom
  direction: clockwise
