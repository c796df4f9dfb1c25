format: 1
title: Drawing OVE sets nothing off
packs: [core, singularity]
rules: {unique_effects: true}
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [ove, poison-1, poison-2, poison-3, poison-4]
moves:
  - {player: 1, draw: true}
expect: {hands: [[venom-1, ove], [toxin-2], [stinger-3]], turn: 2, direction: clockwise}
