format: 1
title: With nothing to copy Clone is Pure Chaos
hands:
  - [clone, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [clone]
colour: steel
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: clone, colour: venom}
expect: {hands: [[venom-1], [toxin-2], [stinger-3]], turn: 2, colour: venom, direction: clockwise}
