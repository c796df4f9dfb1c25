format: 1
title: Gaining OVE costs three cards
packs: [core, singularity]
rules: {unique_effects: true}
hands:
  - [ove, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4]
moves:
  - {player: 1, use: ove, target: 2, cards: [ove]}
expect:
  hands: [[venom-1, toxin-2], [ove, poison-1, poison-2, poison-3], [stinger-3]]
  turn: 1
  direction: clockwise
