format: 1
title: Solo is due when an effect leaves a player one card
hands:
  - [discard-colour, venom-5, venom-1]
  - [toxin-4, stinger-5]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3]
moves:
  - {player: 1, play: discard-colour, name: toxin, colour: venom}
  - {player: 2, option: forget-call}
expect:
  hands: [[venom-5, venom-1], [stinger-5, poison-1, poison-2], [stinger-3]]
  turn: 2
  colour: venom
  direction: clockwise
