format: 1
title: OVE can trade itself away
packs: [core, singularity]
hands:
  - [ove, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: ove, target: 3, cards: [ove]}
expect:
  hands: [[venom-1, stinger-3], [toxin-2], [ove]]
  turn: 1
  colour: steel
  direction: clockwise
