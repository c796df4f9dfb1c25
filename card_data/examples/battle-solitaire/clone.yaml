format: 1
title: Clone copies the top of the shared discards
game: battle-solitaire
hands: [[], [], []]
decks:
  - [clone, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
discards: [venom-skip]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: clone}
expect: {turn: 3, discards: [clone, venom-skip], direction: clockwise}
