format: 1
title: King's Knight sends a draw back and stays in hand
packs: [core, oblivion]
hands:
  - [chaos-draw-4, venom-1]
  - [kings-knight, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
  - {player: 2, use: kings-knight}
expect:
  hands: [[venom-1, poison-1, poison-2, poison-3, poison-4], [kings-knight, toxin-2], [stinger-3]]
  turn: 3
  direction: anticlockwise
  colour: venom
  top: chaos-draw-4
