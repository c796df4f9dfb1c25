format: 1
title: "Two players: Pure Chaos Reverse only sets the colour"
hands:
  - [pure-chaos-reverse, venom-1]
  - [toxin-2]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: pure-chaos-reverse, colour: venom}
expect: {hands: [[venom-1], [toxin-2]], turn: 2, colour: venom, direction: clockwise}
