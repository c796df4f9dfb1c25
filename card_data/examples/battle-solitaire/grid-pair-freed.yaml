format: 1
title: A stack cut to one card may take a new second colour
game: battle-solitaire
hands: [[], [], []]
decks:
  - [stinger-6, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[toxin-7, venom-6], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
top_stacks: {venom: 6}
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[], [], []]
  turn: 1
  grid: [[toxin-7, stinger-6], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
  top_stacks: {venom: 7}
  direction: clockwise
