format: 1
title: A trap uncovered by a trap resolves first
packs: [core, contagion]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, venom-self, poison-2, stinger-targeted, poison-3, poison-4, poison-5]
moves:
  - {player: 1, draw: true, target: 2}
expect:
  hands: [[venom-1, poison-1, poison-2, poison-4], [toxin-2, poison-3], [stinger-3]]
  turn: 2
  pile_size: 3
  direction: clockwise
