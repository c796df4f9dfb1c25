format: 1
title: A player whose shield is broken may answer again
hands:
  - [united-we-fall, nou, venom-1]
  - [nou, not-me, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: united-we-fall, colour: venom}
  - {player: 2, play: nou}
  - {player: 1, play: nou}
  - {player: 2, play: not-me}
expect:
  hands: [[venom-1, poison-3, poison-4], [toxin-2], [stinger-3, poison-1, poison-2]]
  turn: 2
  colour: venom
  direction: clockwise
