format: 1
title: The top discard must go on the grid when it fits
game: battle-solitaire
hands:
  - [venom-5, toxin-9]
  - []
  - []
decks:
  - [stinger-7]
  - [toxin-8]
  - [stinger-3]
grid: [[toxin-6], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, option: begin}
expect:
  hands: [[toxin-9], [], []]
  turn: 1
  grid: [[toxin-6, venom-5], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
  direction: clockwise
