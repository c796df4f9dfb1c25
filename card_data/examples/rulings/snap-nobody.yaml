format: 1
title: If nobody slaps at Snap its user draws two
hands:
  - [snap, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3]
moves:
  - {player: 1, play: snap, colour: venom}
  - {player: 2, option: still}
  - {player: 3, option: still}
expect:
  hands: [[venom-1, poison-1, poison-2], [toxin-2], [stinger-3]]
  turn: 2
  colour: venom
  direction: clockwise
