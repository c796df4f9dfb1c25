format: 1
title: Without the option, gaining OVE costs nothing
packs: [core, singularity]
hands:
  - [ove, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: ove, target: 2, cards: [ove]}
expect: {hands: [[venom-1, toxin-2], [ove], [stinger-3]], turn: 1, direction: clockwise}
