format: 1
title: Counters can be played pure on a free turn
hands:
  - [nou, venom-1]
  - [anti-fun, toxin-2]
  - [not-me, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: nou, pure: true, colour: venom}
  - {player: 2, play: anti-fun, pure: true, colour: stinger}
  - {player: 3, play: not-me, pure: true, colour: toxin}
expect: {hands: [[venom-1], [toxin-2], [stinger-3]], turn: 1, colour: toxin, direction: clockwise}
