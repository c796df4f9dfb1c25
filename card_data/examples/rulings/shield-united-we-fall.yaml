format: 1
title: Two players can each shield from United We Fall
hands:
  - [united-we-fall, venom-1]
  - [nou, toxin-2]
  - [nou, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3]
moves:
  - {player: 1, play: united-we-fall, colour: venom}
  - {player: 2, play: nou}
  - {player: 3, play: nou}
expect:
  hands: [[venom-1, poison-1, poison-2], [toxin-2], [stinger-3]]
  turn: 2
  colour: venom
  direction: clockwise
