format: 1
title: A Unification card still in the deck does not count
game: battle-solitaire
packs: [core, core-extension, singularity]
hands: [[], [], []]
decks:
  - [venom-draw-2, venom-9]
  - [toxin-8]
  - [stinger-3]
front: [[], [sol, ove], []]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [rse, carbon-1, carbon-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: venom-draw-2}
expect: {turn: 3, decks: [[venom-9], [toxin-8, rse, carbon-1], [stinger-3]], direction: clockwise}
