format: 1
title: A Skip ends the turn and skips the next player
game: battle-solitaire
hands: [[], [], []]
decks:
  - [venom-skip, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: venom-skip}
expect: {turn: 3, decks: [[venom-9], [toxin-8], [stinger-3]], direction: clockwise}
