format: 1
title: A Chaos card played pure only sets the colour
hands:
  - [elegant-generosity, toxin-4, toxin-5, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: elegant-generosity, pure: true, colour: venom}
expect:
  hands: [[toxin-4, toxin-5, venom-1], [toxin-2], [stinger-3]]
  turn: 2
  colour: venom
  discards: [elegant-generosity, steel-7]
  direction: clockwise
