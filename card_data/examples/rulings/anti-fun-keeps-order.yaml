format: 1
title: After Anti-Fun play goes on from where it stood
hands:
  - [steel-skip]
  - [toxin-2]
  - [stinger-3]
  - [anti-fun, venom-4]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6]
moves:
  - {player: 1, play: steel-skip}
  - {player: 4, play: anti-fun, colour: venom}
expect:
  hands: [[poison-1, poison-2, poison-3, poison-4, poison-5], [toxin-2], [stinger-3], [venom-4]]
  turn: 3
  colour: venom
  direction: clockwise
