format: 1
title: Mercy in a challenge penalty stops that draw too
hands:
  - [chaos-draw-4, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, mercy, poison-3, poison-4, poison-5, poison-6, poison-7]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
  - {player: 2, challenge: true}
expect:
  hands: [[venom-1], [toxin-2, poison-1, poison-2], [stinger-3]]
  turn: 3
  colour: venom
  direction: clockwise
