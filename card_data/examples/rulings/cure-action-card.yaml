format: 1
title: Cure cancels a whole stack of Draw +2 cards
packs: [core, containment]
hands:
  - [steel-draw-2, venom-1]
  - [toxin-draw-2, toxin-2]
  - [cure, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-draw-2}
  - {player: 2, play: toxin-draw-2}
  - {player: 3, play: cure}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 1
  colour: toxin
  top: toxin-draw-2
  pile_size: 3
  direction: clockwise
