format: 1
title: Chaos Draw +2 costs the next player two cards and their turn
packs: [core, apocalypse]
hands:
  - [chaos-draw-2, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3]
moves:
  - {player: 1, play: chaos-draw-2, colour: venom}
expect:
  hands: [[venom-1], [toxin-2, poison-1, poison-2], [stinger-3]]
  turn: 3
  colour: venom
  direction: clockwise
