format: 1
title: "Two players: a reflected draw leaves the direction alone"
hands:
  - [chaos-draw-4, venom-1]
  - [nou, toxin-2]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
  - {player: 2, play: nou, colour: toxin}
expect:
  hands: [[venom-1, poison-1, poison-2, poison-3, poison-4], [toxin-2]]
  turn: 2
  colour: toxin
  direction: clockwise
