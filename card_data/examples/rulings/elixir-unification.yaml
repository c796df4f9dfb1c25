format: 1
title: Elixir cannot take a hand below its Unification cards
packs: [core, singularity, containment]
hands:
  - [sol, ove, venom-5, venom-1]
  - [toxin-4, toxin-5, toxin-2]
  - [stinger-4, stinger-5, stinger-3]
discards: [steel-7]
pile: [poison-1, elixir, poison-2]
moves:
  - {player: 1, draw: true, cards: [venom-5, poison-1]}
expect:
  hands: [[sol, ove, venom-1], [toxin-4, toxin-5, toxin-2], [stinger-4, stinger-5, stinger-3]]
  turn: 2
  colour: poison
  direction: clockwise
