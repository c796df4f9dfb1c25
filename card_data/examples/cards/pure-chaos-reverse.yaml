format: 1
title: Pure Chaos Reverse turns play round and sets the colour
hands:
  - [pure-chaos-reverse, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: pure-chaos-reverse, colour: venom}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 3
  direction: anticlockwise
  colour: venom
