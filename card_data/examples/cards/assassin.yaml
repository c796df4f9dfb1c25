format: 1
title: The Assassin removes its drawer, who draws no more
packs: [core, doomsday]
hands:
  - [chaos-draw-4, venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, assassin, poison-2, poison-3, poison-4]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
expect:
  hands: [[venom-1], [toxin-2, poison-1], [stinger-3], [venom-4]]
  turn: 3
  colour: venom
  removed: [2]
  direction: clockwise
