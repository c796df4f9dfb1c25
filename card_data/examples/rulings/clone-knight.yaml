format: 1
title: A Clone of a knight is Pure Chaos
packs: [core, oblivion]
hands:
  - [black-knight, venom-1]
  - [clone, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: black-knight, pure: true, colour: venom}
  - {player: 2, play: clone, colour: toxin}
expect: {hands: [[venom-1], [toxin-2], [stinger-3]], turn: 3, colour: toxin, direction: clockwise}
