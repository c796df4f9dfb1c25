format: 1
title: Mercy cancels the stack and the trap that its user owes
hands:
  - [chaos-draw-4, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison, poison-2, mercy, poison-3, poison-4, poison-5, poison-6, poison-7,
  poison-8, poison-9]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
expect:
  hands: [[venom-1], [toxin-2, poison-1, poison-2], [stinger-3]]
  turn: 3
  colour: venom
  direction: clockwise
