format: 1
title: Discard Colour clears one colour from every hand
hands:
  - [discard-colour, toxin-8, venom-1]
  - [toxin-4, stinger-5, toxin-2]
  - [toxin-6, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: discard-colour, name: toxin, colour: venom}
expect:
  hands: [[venom-1], [stinger-5], [stinger-3]]
  turn: 2
  colour: venom
  top: discard-colour
  direction: clockwise
