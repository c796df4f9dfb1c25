format: 1
title: A grid stack keeps to its first two colours
game: battle-solitaire
hands: [[], [], []]
decks:
  - [toxin-5, stinger-4, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[toxin-7, venom-6], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, draw: true}
expect:
  hands: [[stinger-4], [], []]
  turn: 2
  grid: [[toxin-7, venom-6, toxin-5], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
  direction: clockwise
