format: 1
title: "Two players: State of Flux passes a lone Chaos card across"
hands:
  - [state-of-flux, clone, venom-1]
  - [toxin-2]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: state-of-flux, colour: venom}
expect: {hands: [[venom-1], [toxin-2, clone]], turn: 2, colour: venom, direction: clockwise}
