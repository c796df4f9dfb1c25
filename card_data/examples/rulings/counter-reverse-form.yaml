format: 1
title: Reflecting a Reverse form turns play round a second time
hands:
  - [chaos-draw-4-reverse, venom-1]
  - [toxin-2]
  - [nou, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: chaos-draw-4-reverse, colour: venom}
  - {player: 3, play: nou, colour: toxin}
expect:
  hands: [[venom-1, poison-1, poison-2, poison-3, poison-4], [toxin-2], [stinger-3]]
  turn: 2
  colour: toxin
  direction: clockwise
