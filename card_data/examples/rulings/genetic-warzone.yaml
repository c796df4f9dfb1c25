format: 1
title: A Warzone card costs Genetic Manipulation three
packs: [core, core-extension, apocalypse, warzone]
hands:
  - [genetic-manipulation, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6]
moves:
  - {player: 1, play: genetic-manipulation, name: chaos-draw-2-targeted, target: 3, colour: venom}
expect:
  hands: [[venom-1, poison-1, poison-2, poison-3], [toxin-2], [stinger-3, poison-4, poison-5]]
  turn: 1
  colour: venom
  direction: clockwise
