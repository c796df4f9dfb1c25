format: 1
title: Any number restarts an empty place
game: battle-solitaire
hands: [[], [], []]
decks:
  - [venom-5, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[], [], []]
  turn: 1
  grid: [[poison-1], [venom-5], [poison-1], [poison-1], [poison-1], [poison-1]]
  direction: clockwise
