format: 1
title: Cure can go back into the pile in place of a play
packs: [core, containment]
hands:
  - [cure, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: cure}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 2
  colour: steel
  top: steel-7
  pile_size: 3
  direction: clockwise
