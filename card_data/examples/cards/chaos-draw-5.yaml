format: 1
title: Chaos Draw +5 costs the next player five cards and their turn
packs: [core, devastation]
hands:
  - [chaos-draw-5, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6]
moves:
  - {player: 1, play: chaos-draw-5, colour: venom}
expect:
  hands: [[venom-1], [toxin-2, poison-1, poison-2, poison-3, poison-4, poison-5], [stinger-3]]
  turn: 3
  colour: venom
  direction: clockwise
