format: 1
title: A card goes on a grid card one higher in another colour
game: battle-solitaire
hands: [[], [], []]
decks:
  - [venom-5, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[toxin-6], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[], [], []]
  turn: 1
  grid: [[toxin-6, venom-5], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
  direction: clockwise
