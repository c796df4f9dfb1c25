format: 1
title: A knight that is turned up lies beside its owner, and counts
game: battle-solitaire
packs: [core, oblivion]
hands: [[], [], []]
decks:
  - [kings-knight, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[], [], []]
  turn: 1
  front: [[kings-knight], [], []]
  hand_sizes: [2, 1, 1]
  direction: clockwise
