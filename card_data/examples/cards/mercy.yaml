format: 1
title: Mercy stops a draw of four after one card
hands:
  - [chaos-draw-4, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, mercy, poison-2, poison-3, poison-4]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
expect:
  hands: [[venom-1], [toxin-2, poison-1], [stinger-3]]
  turn: 3
  colour: venom
  pile_size: 4
  direction: clockwise
