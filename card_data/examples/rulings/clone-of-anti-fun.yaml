format: 1
title: A Clone of Anti-Fun stops the next win
hands:
  - [steel-3]
  - [anti-fun]
  - [clone, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9,
  carbon-1, carbon-2]
moves:
  - {player: 1, play: steel-3}
  - {player: 2, play: anti-fun, colour: venom}
  - {player: 3, play: clone, colour: toxin}
expect:
  hands:
    - [poison-1, poison-2, poison-3, poison-4, poison-5]
    - [poison-6, poison-7, poison-8, poison-9, carbon-1]
    - [stinger-3]
  turn: 2
  colour: toxin
  direction: clockwise
