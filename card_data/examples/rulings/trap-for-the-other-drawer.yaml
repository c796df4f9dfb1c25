format: 1
title: A trap fires for whoever drew the card above it
packs: [core, contagion]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, stinger-targeted, poison-2, venom-self, poison-3, poison-4, poison-5]
moves:
  - {player: 1, draw: true, target: 3}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3, poison-2, poison-3, poison-4]]
  turn: 2
  pile_size: 3
  direction: clockwise
