format: 1
title: A grid stack's top card must go up when it fits
game: battle-solitaire
hands: [[], [], []]
decks:
  - [venom-0, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[toxin-2, venom-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
expect:
  turn: 1
  top_stacks: {venom: 2}
  grid: [[toxin-2], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
  direction: clockwise
