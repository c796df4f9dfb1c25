format: 1
title: Black Knight swaps both piles of two players
game: battle-solitaire
packs: [core, oblivion]
hands:
  - []
  - [toxin-5]
  - []
decks:
  - [venom-9]
  - [toxin-8, toxin-9]
  - [stinger-3]
front: [[black-knight], [], []]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: black-knight, target: [2, 3]}
expect:
  hands: [[], [], []]
  turn: 1
  hand_sizes: [2, 1, 3]
  front: [[black-knight], [], []]
  direction: clockwise
