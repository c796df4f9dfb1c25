format: 1
title: With two colours Badge Collector is only Pure Chaos
hands:
  - [badge-collector, venom-5, toxin-6, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: badge-collector, colour: toxin}
expect:
  hands: [[venom-5, toxin-6, venom-1], [toxin-2], [stinger-3]]
  turn: 2
  colour: toxin
  discards: [badge-collector, steel-7]
  direction: clockwise
