format: 1
title: King's Knight answers a shield
packs: [core, core-extension, oblivion]
hands:
  - [united-we-fall, kings-knight, venom-1]
  - [not-me, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7]
moves:
  - {player: 1, play: united-we-fall, colour: venom}
  - {player: 2, play: not-me}
  - {player: 1, use: kings-knight}
expect:
  hands:
    - [kings-knight, venom-1, poison-5, poison-6]
    - [toxin-2, poison-1, poison-2]
    - [stinger-3, poison-3, poison-4]
  turn: 2
  colour: venom
  direction: clockwise
