format: 1
title: A knight that moves with its owner's piles goes face down again
game: battle-solitaire
packs: [core, core-extension, oblivion]
hands: [[], [], []]
decks:
  - [paradigm-shift, venom-9]
  - [toxin-8]
  - [stinger-3]
front: [[], [kings-knight], []]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: paradigm-shift}
expect: {turn: 1, front: [[], [], []], hand_sizes: [1, 1, 2], direction: clockwise}
