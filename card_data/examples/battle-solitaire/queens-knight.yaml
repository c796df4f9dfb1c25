format: 1
title: Queen's Knight spends a face-up discard
game: battle-solitaire
packs: [core, core-extension, oblivion]
hands:
  - []
  - [toxin-5]
  - []
decks:
  - [venom-draw-2, venom-9]
  - [toxin-8]
  - [stinger-3]
front: [[], [queens-knight], []]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [carbon-1, carbon-2, carbon-3, carbon-4, carbon-5]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: venom-draw-2}
  - {player: 2, use: queens-knight, cards: [toxin-5]}
expect:
  hands: [[], [], []]
  turn: 1
  decks: [[venom-9], [toxin-8], [stinger-3, carbon-1, carbon-2, carbon-3, carbon-4]]
  direction: clockwise
