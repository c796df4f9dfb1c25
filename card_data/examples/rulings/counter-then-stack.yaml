format: 1
title: The attacker may stack on the last draw card after a counter
hands:
  - [chaos-draw-4, chaos-draw-4, venom-1]
  - [nou, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
  - {player: 2, play: nou, colour: toxin}
  - {player: 1, play: chaos-draw-4, colour: stinger}
expect:
  hands:
    - [venom-1]
    - [toxin-2]
    - [stinger-3, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8]
  turn: 2
  direction: anticlockwise
  colour: stinger
