format: 1
title: "Two players: Slap is not in the pile"
hands:
  - [venom-1]
  - [toxin-2]
discards: [steel-7]
pile: [slap, poison-1, poison-1]
moves:
  - {player: 1, draw: true}
expect: {hands: [[venom-1, poison-1], [toxin-2]], turn: 2, gone: [slap], direction: clockwise}
