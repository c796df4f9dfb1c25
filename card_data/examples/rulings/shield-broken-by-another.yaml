format: 1
title: Any rival may break a shield
hands:
  - [united-we-fall, venom-1]
  - [nou, toxin-2]
  - [nou, not-me, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: united-we-fall, colour: venom}
  - {player: 2, play: nou}
  - {player: 3, play: nou}
  - {player: 3, play: not-me}
expect:
  hands: [[venom-1, poison-3, poison-4], [toxin-2, poison-1, poison-2], [stinger-3]]
  turn: 2
  colour: venom
  direction: clockwise
