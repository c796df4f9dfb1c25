format: 1
title: A second Reverse turns the marker back to clockwise
hands:
  - [steel-reverse, venom-1]
  - [toxin-2]
  - [venom-reverse, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-reverse}
  - {player: 3, play: venom-reverse}
expect: {hands: [[venom-1], [toxin-2], [stinger-3]], turn: 1, colour: venom, direction: clockwise}
