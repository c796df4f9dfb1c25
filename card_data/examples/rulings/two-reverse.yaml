format: 1
title: "Two players: Reverse does nothing"
hands:
  - [steel-reverse, venom-1]
  - [toxin-2]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-reverse}
expect: {hands: [[venom-1], [toxin-2]], turn: 2, colour: steel, direction: clockwise}
