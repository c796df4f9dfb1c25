format: 1
title: Any coloured Reverse follows a Pure Chaos Reverse
hands:
  - [pure-chaos-reverse, venom-1]
  - [toxin-2]
  - [toxin-reverse, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: pure-chaos-reverse, colour: venom}
  - {player: 3, play: toxin-reverse}
expect: {hands: [[venom-1], [toxin-2], [stinger-3]], turn: 1, colour: toxin, direction: clockwise}
