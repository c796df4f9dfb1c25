format: 1
title: King's Knight shields from United We Fall
packs: [core, core-extension, oblivion]
hands:
  - [united-we-fall, venom-1]
  - [kings-knight, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: united-we-fall, colour: venom}
  - {player: 2, use: kings-knight}
expect:
  hands: [[venom-1, poison-3, poison-4], [kings-knight, toxin-2], [stinger-3, poison-1, poison-2]]
  turn: 2
  colour: venom
  direction: clockwise
