format: 1
title: Action cards discarded by an effect do not act
hands:
  - [discard-colour, venom-1]
  - [stinger-draw-2, toxin-2]
  - [stinger-skip, stinger-reverse, venom-9]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: discard-colour, name: stinger, colour: venom}
expect: {hands: [[venom-1], [toxin-2], [venom-9]], turn: 2, colour: venom, direction: clockwise}
