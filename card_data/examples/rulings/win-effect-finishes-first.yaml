format: 1
title: A last card whose effect makes its user draw does not win
hands:
  - [united-we-fall]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7]
moves:
  - {player: 1, play: united-we-fall, colour: venom}
expect:
  hands: [[poison-5, poison-6], [toxin-2, poison-1, poison-2], [stinger-3, poison-3, poison-4]]
  turn: 2
  colour: venom
  direction: clockwise
