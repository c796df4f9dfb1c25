format: 1
title: "Two players: a Chaos Draw Skip loses its skip"
hands:
  - [chaos-draw-4-skip, venom-1]
  - [toxin-2]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: chaos-draw-4-skip, colour: venom}
expect:
  hands: [[venom-1], [toxin-2, poison-1, poison-2, poison-3, poison-4]]
  turn: 1
  colour: venom
  direction: clockwise
