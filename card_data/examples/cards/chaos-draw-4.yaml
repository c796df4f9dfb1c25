format: 1
title: Chaos Draw +4 costs the next player four cards and their turn
hands:
  - [chaos-draw-4, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
expect:
  hands: [[venom-1], [toxin-2, poison-1, poison-2, poison-3, poison-4], [stinger-3]]
  turn: 3
  colour: venom
  direction: clockwise
