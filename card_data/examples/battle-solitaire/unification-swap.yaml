format: 1
title: A Unification swap takes the top of the target's deck
game: battle-solitaire
packs: [core, singularity]
hands:
  - [venom-5]
  - [toxin-3]
  - []
decks:
  - [venom-9]
  - [toxin-8, toxin-9]
  - [stinger-3]
front: [[sol], [], []]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: sol, target: 2, cards: [venom-5]}
expect:
  hands: [[], [toxin-3], []]
  turn: 1
  decks: [[venom-9, toxin-8], [toxin-9, venom-5], [stinger-3]]
  front: [[sol], [], []]
  direction: clockwise
