format: 1
title: Elegant Generosity counts both piles, and sheds from the discards
game: battle-solitaire
hands:
  - [venom-5, toxin-9, stinger-7]
  - []
  - []
decks:
  - [elegant-generosity, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: elegant-generosity, cards: [toxin-9, stinger-7]}
expect:
  hands: [[venom-5], [], []]
  turn: 1
  decks: [[venom-9], [toxin-8], [stinger-3]]
  direction: clockwise
