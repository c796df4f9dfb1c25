format: 1
title: The others still draw after one player's Mercy
hands:
  - [united-we-fall, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, mercy, poison-2, poison-3, poison-4, poison-5, poison-6]
moves:
  - {player: 1, play: united-we-fall, colour: venom}
expect:
  hands: [[venom-1, poison-4, poison-5], [toxin-2, poison-1], [stinger-3, poison-2, poison-3]]
  turn: 2
  colour: venom
  direction: clockwise
