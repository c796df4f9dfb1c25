format: 1
title: King's Knight answers from beside its owner
game: battle-solitaire
packs: [core, core-extension, oblivion]
hands: [[], [], []]
decks:
  - [venom-draw-2, venom-9]
  - [toxin-8]
  - [stinger-3]
front: [[], [kings-knight], []]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [carbon-1, carbon-2, carbon-3]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: venom-draw-2}
  - {player: 2, use: kings-knight}
expect:
  turn: 3
  direction: anticlockwise
  decks: [[venom-9, carbon-1, carbon-2], [toxin-8], [stinger-3]]
  front: [[], [kings-knight], []]
