format: 1
title: A counter can be kept on the discards to answer later
game: battle-solitaire
hands: [[], []]
decks:
  - [nou, venom-9]
  - [chaos-draw-4, toxin-8]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [carbon-1, carbon-2, carbon-3, carbon-4, carbon-5]
moves:
  - {player: 1, draw: true}
  - {player: 2, draw: true}
  - {player: 2, play: chaos-draw-4}
  - {player: 1, play: nou}
expect:
  hands: [[], []]
  turn: 1
  decks: [[venom-9], [toxin-8, carbon-1, carbon-2, carbon-3, carbon-4]]
  direction: clockwise
