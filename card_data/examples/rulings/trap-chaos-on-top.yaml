format: 1
title: If a trap leaves a Chaos card on top, its drawer picks the colour
packs: [core, containment]
hands:
  - [venom-5, venom-1]
  - [toxin-4, toxin-5, stun, toxin-2]
  - [stinger-4, stinger-5, stinger-3]
discards: [steel-7]
pile: [poison-1, elixir, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 2, cards: [stun]}
  - {player: 1, colour: poison}
expect:
  hands:
    - [venom-5, venom-1, poison-1]
    - [toxin-4, toxin-5, toxin-2]
    - [stinger-4, stinger-5, stinger-3]
  turn: 2
  colour: poison
  top: stun
  direction: clockwise
