format: 1
title: Stinger adds one card to the draw
packs: [core, contagion]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, stinger-self, poison-2, poison-3]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, poison-1, poison-2], [toxin-2], [stinger-3]]
  turn: 2
  colour: steel
  pile_size: 2
  direction: clockwise
