format: 1
title: Cure cancels a draw and goes back into the pile
packs: [core, containment]
hands:
  - [chaos-draw-4, venom-1]
  - [cure, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
  - {player: 2, play: cure}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 3
  colour: venom
  top: chaos-draw-4
  pile_size: 3
  direction: clockwise
