format: 1
title: Any face-up discard can answer a draw
game: battle-solitaire
hands:
  - []
  - [toxin-5, toxin-draw-2]
  - []
decks:
  - [venom-draw-2, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [carbon-1, carbon-2, carbon-3, carbon-4, carbon-5]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: venom-draw-2}
  - {player: 2, play: toxin-draw-2}
expect:
  hands: [[], [toxin-5], []]
  turn: 1
  decks: [[venom-9], [toxin-8], [stinger-3, carbon-1, carbon-2, carbon-3, carbon-4]]
  direction: clockwise
