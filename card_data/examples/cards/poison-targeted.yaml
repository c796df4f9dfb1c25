format: 1
title: Poison Targeted makes a chosen player draw three cards
packs: [core, contagion]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-targeted, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, draw: true, target: 3}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3, poison-2, poison-3, poison-4]]
  turn: 2
  colour: steel
  pile_size: 2
  direction: clockwise
