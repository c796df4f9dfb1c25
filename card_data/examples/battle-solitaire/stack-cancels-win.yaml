format: 1
title: A stack that comes back cancels the win
game: battle-solitaire
hands:
  - []
  - [toxin-draw-2]
  - [stinger-draw-2]
decks:
  - [venom-draw-2]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [carbon-1, carbon-2, carbon-3, carbon-4, carbon-5, carbon-6, carbon-7]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: venom-draw-2}
  - {player: 2, play: toxin-draw-2}
  - {player: 3, play: stinger-draw-2}
expect:
  turn: 2
  decks: [[carbon-1, carbon-2, carbon-3, carbon-4, carbon-5, carbon-6], [toxin-8], [stinger-3]]
  direction: clockwise
