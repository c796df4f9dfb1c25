format: 1
title: Pure Chaos Skip passes over a player and sets the colour
hands:
  - [pure-chaos-skip, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: pure-chaos-skip, colour: venom}
expect: {hands: [[venom-1], [toxin-2], [stinger-3]], turn: 3, colour: venom, direction: clockwise}
