format: 1
title: A draw from the main pile fires a trap
game: battle-solitaire
hands: [[], [], []]
decks:
  - [venom-draw-2, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [carbon-1, poison, carbon-2, carbon-3, carbon-4, carbon-5, carbon-6]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: venom-draw-2}
expect:
  turn: 3
  decks: [[venom-9], [toxin-8, carbon-1, carbon-2, carbon-3, carbon-4, carbon-5], [stinger-3]]
  direction: clockwise
