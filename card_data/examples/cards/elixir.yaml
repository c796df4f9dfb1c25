format: 1
title: Elixir brings every hand to three cards
packs: [core, containment]
hands:
  - [venom-5, venom-1]
  - [toxin-4, toxin-5, toxin-6, stinger-8, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, elixir, poison-2, poison-3, poison-4]
moves:
  - {player: 1, draw: true}
  - {player: 2, cards: [toxin-4, stinger-8]}
expect:
  hands:
    - [venom-5, venom-1, poison-1]
    - [toxin-5, toxin-6, toxin-2]
    - [stinger-3, poison-2, poison-3]
  turn: 2
  colour: stinger
  top: stinger-8
  pile_size: 2
  direction: clockwise
