format: 1
title: A Chaos card may choose the current colour
hands:
  - [pure-chaos, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [toxin-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: pure-chaos, colour: toxin}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 2
  colour: toxin
  top: pure-chaos
  direction: clockwise
