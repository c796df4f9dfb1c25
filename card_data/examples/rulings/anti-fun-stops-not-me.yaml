format: 1
title: Anti-Fun stops a player who went out on Not Me
hands:
  - [chaos-draw-4, venom-1]
  - [not-me]
  - [anti-fun, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9,
  carbon-1]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
  - {player: 2, play: not-me, colour: toxin}
  - {player: 3, play: anti-fun, colour: stinger}
expect:
  hands:
    - [venom-1, poison-1, poison-2, poison-3, poison-4]
    - [poison-5, poison-6, poison-7, poison-8, poison-9]
    - [stinger-3]
  turn: 3
  direction: anticlockwise
  colour: stinger
