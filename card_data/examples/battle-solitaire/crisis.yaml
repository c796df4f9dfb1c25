format: 1
title: A Crisis drawn from the main pile counts as usual
game: battle-solitaire
packs: [core, core-extension, crisis]
rules: {victory: speed}
hands: [[], [], []]
decks:
  - [venom-draw-2, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [carbon-1, crisis, carbon-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: venom-draw-2}
expect: {winners: [2], ending: special}
