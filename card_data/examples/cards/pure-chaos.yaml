format: 1
title: Pure Chaos sets the colour and nothing more
hands:
  - [pure-chaos, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: pure-chaos, colour: venom}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 2
  colour: venom
  top: pure-chaos
  direction: clockwise
