format: 1
title: A Clone that opens a stack can be a bluff
hands:
  - [chaos-draw-4, venom-1]
  - [toxin-2]
  - [clone, venom-5, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9,
  carbon-1, carbon-2]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
  - {player: 3, play: clone, colour: toxin}
  - {player: 1, challenge: true}
expect:
  hands:
    - [venom-1]
    - [toxin-2, poison-1, poison-2, poison-3, poison-4]
    - [venom-5, stinger-3, poison-5, poison-6, poison-7, poison-8, poison-9, carbon-1]
  turn: 1
  colour: toxin
  direction: clockwise
