format: 1
title: A number still matches once Vaccine lies on it
hands:
  - [vaccine, stinger-5, venom-1]
  - [venom-5, toxin-2]
  - [toxin-5, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: vaccine, colour: venom}
  - {player: 2, play: venom-5}
  - {player: 3, play: toxin-5}
  - {player: 1, play: stinger-5}
expect: {hands: [[venom-1], [toxin-2], [stinger-3]], turn: 2, colour: stinger, direction: clockwise}
