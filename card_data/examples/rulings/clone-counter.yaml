format: 1
title: A Clone of a counter answers as that counter
hands:
  - [chaos-draw-4, clone, venom-1]
  - [nou, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
  - {player: 2, play: nou, colour: toxin}
  - {player: 1, play: clone, colour: stinger}
expect:
  hands: [[venom-1], [toxin-2, poison-1, poison-2, poison-3, poison-4], [stinger-3]]
  turn: 3
  colour: stinger
  direction: clockwise
