format: 1
title: If everybody slaps at Snap they draw three each
hands:
  - [snap, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7]
moves:
  - {player: 1, play: snap, colour: venom}
  - {player: 2, option: slap}
  - {player: 3, option: slap}
expect:
  hands:
    - [venom-1]
    - [toxin-2, poison-1, poison-2, poison-3]
    - [stinger-3, poison-4, poison-5, poison-6]
  turn: 2
  colour: venom
  direction: clockwise
