format: 1
title: A player left with only Unification cards draws a card
game: battle-solitaire
packs: [core, core-extension, singularity]
hands: [[], [], []]
decks:
  - [venom-0]
  - [toxin-8]
  - [stinger-3]
front: [[sol, ove], [], []]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [carbon-5, carbon-6]
moves:
  - {player: 1, draw: true}
expect: {turn: 2, decks: [[carbon-5], [toxin-8], [stinger-3]], direction: clockwise}
