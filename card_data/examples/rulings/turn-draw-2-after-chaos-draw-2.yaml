format: 1
title: Any coloured Draw +2 follows a settled Chaos Draw +2
packs: [core, apocalypse]
hands:
  - [chaos-draw-2, venom-1]
  - [toxin-2]
  - [toxin-draw-2, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: chaos-draw-2, colour: venom}
  - {player: 3, play: toxin-draw-2}
expect:
  hands: [[venom-1, poison-3, poison-4], [toxin-2, poison-1, poison-2], [stinger-3]]
  turn: 2
  colour: toxin
  direction: clockwise
