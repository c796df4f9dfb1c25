format: 1
title: SOL trades a chosen card for a blind one
packs: [core, singularity]
hands:
  - [sol, venom-5, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: sol, target: 2, cards: [venom-5]}
expect:
  hands: [[sol, venom-1, toxin-2], [venom-5], [stinger-3]]
  turn: 1
  colour: steel
  direction: clockwise
