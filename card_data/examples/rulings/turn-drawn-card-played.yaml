format: 1
title: A drawn coloured card that fits may go down at once
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [toxin-7, poison-1]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: toxin-7}
expect: {hands: [[venom-1], [toxin-2], [stinger-3]], turn: 2, colour: toxin, direction: clockwise}
