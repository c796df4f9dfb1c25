format: 1
title: Merging two stacks frees a place for a card
game: battle-solitaire
hands: [[], [], []]
decks:
  - [stinger-9, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[toxin-7, venom-6], [toxin-5, venom-4], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, shift: [2, 1]}
  - {player: 1, draw: true}
expect:
  turn: 1
  grid:
    - [toxin-7, venom-6, toxin-5, venom-4]
    - [stinger-9]
    - [poison-1]
    - [poison-1]
    - [poison-1]
    - [poison-1]
  direction: clockwise
