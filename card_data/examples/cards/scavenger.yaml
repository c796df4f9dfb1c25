format: 1
title: Scavenger takes a Chaos card back from the discards
hands:
  - [scavenger, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7, stun, chaos-draw-4]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: scavenger, cards: [chaos-draw-4], colour: venom}
expect:
  hands: [[venom-1, chaos-draw-4], [toxin-2], [stinger-3]]
  turn: 2
  colour: venom
  discards: [scavenger, steel-7, stun]
  direction: clockwise
