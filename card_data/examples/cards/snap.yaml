format: 1
title: A player who slaps at Snap draws two
hands:
  - [snap, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3]
moves:
  - {player: 1, play: snap, colour: venom}
  - {player: 2, option: still}
  - {player: 3, option: slap}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3, poison-1, poison-2]]
  turn: 2
  colour: venom
  direction: clockwise
