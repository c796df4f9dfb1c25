format: 1
title: King's Knight answers a coloured Draw +2
packs: [core, oblivion]
hands:
  - [steel-draw-2, venom-1]
  - [kings-knight, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3]
moves:
  - {player: 1, play: steel-draw-2}
  - {player: 2, use: kings-knight}
expect:
  hands: [[venom-1, poison-1, poison-2], [kings-knight, toxin-2], [stinger-3]]
  turn: 3
  direction: anticlockwise
  colour: steel
