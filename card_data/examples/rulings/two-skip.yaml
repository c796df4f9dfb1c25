format: 1
title: "Two players: Skip gives another turn"
hands:
  - [steel-skip, venom-1]
  - [toxin-2]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-skip}
expect: {hands: [[venom-1], [toxin-2]], turn: 1, colour: steel, direction: clockwise}
