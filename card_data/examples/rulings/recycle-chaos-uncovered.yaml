format: 1
title: If Recycle uncovers a Chaos card its user picks the colour
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7, chaos-draw-4]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: recycle, colour: venom}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 1
  colour: venom
  discards: [chaos-draw-4]
  pile_size: 3
  direction: clockwise
