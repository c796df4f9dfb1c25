format: 1
title: Losing SOL costs a card, and gaining it allows a discard
packs: [core, singularity]
rules: {unique_effects: true}
hands:
  - [sol, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: sol, target: 2, cards: [sol]}
expect: {hands: [[venom-1, toxin-2, poison-1], [sol], [stinger-3]], turn: 1, direction: clockwise}
