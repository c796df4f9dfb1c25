format: 1
title: Recycle returns half of the shared discards to the main pile
game: battle-solitaire
hands: [[], [], []]
decks:
  - [venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
discards: [venom-skip, toxin-skip, stinger-skip, pure-chaos]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: recycle}
expect: {turn: 1, discards: [stinger-skip, pure-chaos], pile_size: 4, direction: clockwise}
