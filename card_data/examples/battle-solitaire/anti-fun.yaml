format: 1
title: Anti-Fun from the discards deals five under the winner's deck
game: battle-solitaire
hands:
  - []
  - [toxin-5, anti-fun]
  - []
decks:
  - [venom-0]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [carbon-1, carbon-2, carbon-3, carbon-4, carbon-5, carbon-6]
moves:
  - {player: 1, draw: true}
  - {player: 2, play: anti-fun}
expect:
  hands: [[], [toxin-5], []]
  turn: 2
  decks: [[carbon-1, carbon-2, carbon-3, carbon-4, carbon-5], [toxin-8], [stinger-3]]
  direction: clockwise
