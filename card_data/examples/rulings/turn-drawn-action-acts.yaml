format: 1
title: A drawn Skip that is played at once skips
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [steel-skip, poison-1]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: steel-skip}
expect: {hands: [[venom-1], [toxin-2], [stinger-3]], turn: 3, colour: steel, direction: clockwise}
