format: 1
title: Cyclone's blind picks take the top of each deck
game: battle-solitaire
hands:
  - []
  - [toxin-5]
  - []
decks:
  - [cyclone, venom-9, venom-8]
  - [toxin-8, toxin-9]
  - [stinger-3, stinger-4]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: cyclone}
expect:
  hands: [[], [toxin-5], []]
  turn: 1
  decks: [[venom-8, stinger-3], [toxin-9, venom-9], [stinger-4, toxin-8]]
  direction: clockwise
