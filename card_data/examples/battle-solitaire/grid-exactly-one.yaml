format: 1
title: The grid refuses a gap of two, and a higher card
game: battle-solitaire
hands: [[], [], []]
decks:
  - [venom-5, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[toxin-7], [toxin-4], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-5], [], []]
  turn: 2
  grid: [[toxin-7], [toxin-4], [poison-1], [poison-1], [poison-1], [poison-1]]
  direction: clockwise
