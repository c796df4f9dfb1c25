format: 1
title: "Two players: Reverse Stun only skips"
hands:
  - [reverse-stun, venom-1]
  - [toxin-2]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: reverse-stun, target: 2}
  - {player: 2, colour: venom}
expect: {hands: [[venom-1], [toxin-2]], turn: 1, colour: venom, direction: clockwise}
