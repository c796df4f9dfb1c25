format: 1
title: An Apocalypse card costs Genetic Manipulation two
packs: [core, core-extension, apocalypse]
hands:
  - [genetic-manipulation, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6]
moves:
  - {player: 1, play: genetic-manipulation, name: chaos-draw-3, colour: venom}
expect:
  hands: [[venom-1, poison-1, poison-2], [toxin-2, poison-3, poison-4, poison-5], [stinger-3]]
  turn: 3
  colour: venom
  direction: clockwise
