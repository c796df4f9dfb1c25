format: 1
title: A stolen turn allows a Chaos card of its own
hands:
  - [steal-turn, pure-chaos, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steal-turn, target: 2}
  - {player: 2, colour: venom}
  - {player: 1, play: pure-chaos, colour: toxin}
expect: {hands: [[venom-1], [toxin-2], [stinger-3]], turn: 3, colour: toxin, direction: clockwise}
