format: 1
title: After Elixir the rest of the draw is still made
packs: [core, containment]
hands:
  - [chaos-draw-4, venom-5, venom-6, venom-1]
  - [toxin-4, toxin-5, toxin-2]
  - [stinger-4, stinger-5, stinger-3]
discards: [steel-7]
pile: [poison-1, elixir, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
  - {player: 2, cards: [toxin-4]}
expect:
  hands:
    - [venom-5, venom-6, venom-1]
    - [toxin-5, toxin-2, poison-1, poison-2, poison-3, poison-4]
    - [stinger-4, stinger-5, stinger-3]
  turn: 3
  colour: toxin
  direction: clockwise
