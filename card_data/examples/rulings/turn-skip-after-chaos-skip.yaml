format: 1
title: Any coloured Skip follows a Pure Chaos Skip
hands:
  - [pure-chaos-skip, venom-1]
  - [toxin-2]
  - [toxin-skip, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: pure-chaos-skip, colour: venom}
  - {player: 3, play: toxin-skip}
expect: {hands: [[venom-1], [toxin-2], [stinger-3]], turn: 2, colour: toxin, direction: clockwise}
