format: 1
title: "Two players: a stolen turn is followed by the thief's own"
hands:
  - [steal-turn, venom-5, venom-1]
  - [toxin-2]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steal-turn, target: 2}
  - {player: 2, colour: venom}
  - {player: 1, play: venom-5}
expect: {hands: [[venom-1], [toxin-2]], turn: 1, colour: venom, direction: clockwise}
