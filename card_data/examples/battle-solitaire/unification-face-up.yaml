format: 1
title: The third face-up Unification card wins
game: battle-solitaire
packs: [core, singularity]
hands: [[], [], []]
decks:
  - [rse, venom-9]
  - [toxin-8]
  - [stinger-3]
front: [[sol, ove], [], []]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
expect: {winners: [1], ending: special}
