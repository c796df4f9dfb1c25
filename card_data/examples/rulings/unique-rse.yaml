format: 1
title: Gaining RSE trades everybody's Chaos card for a dealt one
packs: [core, singularity]
rules: {unique_effects: true}
hands:
  - [rse, stun, venom-1]
  - [toxin-2]
  - [clone, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4]
moves:
  - {player: 1, use: rse, target: 2, cards: [rse]}
expect:
  hands: [[venom-1, toxin-2, poison-2], [rse, poison-3], [stinger-3, poison-1]]
  turn: 1
  colour: steel
  top: steel-7
  direction: clockwise
