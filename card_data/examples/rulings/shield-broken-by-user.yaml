format: 1
title: The user may answer an opponent's shield
hands:
  - [united-we-fall, not-me, venom-1]
  - [nou, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7]
moves:
  - {player: 1, play: united-we-fall, colour: venom}
  - {player: 2, play: nou}
  - {player: 1, play: not-me}
expect:
  hands:
    - [venom-1, poison-5, poison-6]
    - [toxin-2, poison-1, poison-2]
    - [stinger-3, poison-3, poison-4]
  turn: 2
  colour: venom
  direction: clockwise
