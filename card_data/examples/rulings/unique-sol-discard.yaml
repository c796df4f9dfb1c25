format: 1
title: A card discarded for SOL goes under the discards
packs: [core, core-extension, singularity]
rules: {unique_effects: true}
hands:
  - [double-edged, venom-5, venom-1]
  - [sol, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: double-edged, target: 2, cards: [sol], colour: stinger}
  - {player: 2, cards: [venom-1]}
  - {player: 1, cards: [venom-5]}
expect:
  hands: [[sol], [toxin-2, venom-1, poison-1], [stinger-3]]
  turn: 2
  colour: stinger
  discards: [double-edged, steel-7, venom-5]
  direction: clockwise
