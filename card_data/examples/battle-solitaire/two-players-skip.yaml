format: 1
title: "Two players: a Skip gives another turn"
game: battle-solitaire
hands: [[], []]
decks:
  - [venom-skip, venom-9]
  - [toxin-8]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: venom-skip}
expect: {turn: 1, decks: [[venom-9], [toxin-8]], discards: [venom-skip], direction: clockwise}
