format: 1
title: "Two players: Pure Chaos Skip gives another turn"
hands:
  - [pure-chaos-skip, venom-1]
  - [toxin-2]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: pure-chaos-skip, colour: venom}
expect: {hands: [[venom-1], [toxin-2]], turn: 1, colour: venom, direction: clockwise}
