format: 1
title: Stinger Targeted makes a chosen player draw one card
packs: [core, contagion]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, stinger-targeted, poison-2, poison-3]
moves:
  - {player: 1, draw: true, target: 3}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3, poison-2]]
  turn: 2
  colour: steel
  pile_size: 2
  direction: clockwise
