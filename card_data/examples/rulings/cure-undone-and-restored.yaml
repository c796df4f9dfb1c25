format: 1
title: Cure's player may answer the counter that undid it
packs: [core, core-extension, containment]
hands:
  - [chaos-draw-4, venom-1]
  - [cure, not-me, toxin-2]
  - [nou, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
  - {player: 2, play: cure}
  - {player: 3, play: nou, colour: toxin}
  - {player: 2, play: not-me, colour: stinger}
expect: {hands: [[venom-1], [toxin-2], [stinger-3]], turn: 3, colour: stinger, direction: clockwise}
