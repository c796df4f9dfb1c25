format: 1
title: King's Knight answers Not Me
packs: [core, core-extension, oblivion]
hands:
  - [chaos-draw-4, kings-knight, venom-1]
  - [not-me, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
  - {player: 2, play: not-me, colour: toxin}
  - {player: 1, use: kings-knight}
expect:
  hands: [[kings-knight, venom-1], [toxin-2, poison-1, poison-2, poison-3, poison-4], [stinger-3]]
  turn: 3
  colour: toxin
  direction: clockwise
