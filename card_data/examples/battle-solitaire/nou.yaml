format: 1
title: Nou from the discards sends a Chaos Draw back
game: battle-solitaire
hands:
  - []
  - [toxin-5, nou]
  - []
decks:
  - [chaos-draw-4, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [carbon-1, carbon-2, carbon-3, carbon-4, carbon-5]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: chaos-draw-4}
  - {player: 2, play: nou}
expect:
  hands: [[], [toxin-5], []]
  turn: 3
  direction: anticlockwise
  decks: [[venom-9, carbon-1, carbon-2, carbon-3, carbon-4], [toxin-8], [stinger-3]]
