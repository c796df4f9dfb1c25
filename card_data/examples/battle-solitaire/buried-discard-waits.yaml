format: 1
title: A covered discard stays where it is
game: battle-solitaire
hands:
  - [toxin-9, venom-0]
  - []
  - []
decks:
  - [venom-5]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-5, toxin-9, venom-0], [], []]
  turn: 2
  top_stacks: {}
  direction: clockwise
