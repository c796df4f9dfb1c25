format: 1
title: A last card that brings cards back does not win
game: battle-solitaire
hands: [[], [], []]
decks:
  - [united-we-fall]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [carbon-1, carbon-2, carbon-3, carbon-4, carbon-5, carbon-6, carbon-7]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: united-we-fall}
expect:
  turn: 1
  decks: [[carbon-5, carbon-6], [toxin-8, carbon-1, carbon-2], [stinger-3, carbon-3, carbon-4]]
  direction: clockwise
