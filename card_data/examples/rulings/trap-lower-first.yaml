format: 1
title: Of two traps together the lower resolves first
packs: [core, contagion]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, stinger-self, stinger-targeted, poison-2, poison-3, poison-4]
moves:
  - {player: 1, draw: true, target: 3}
expect:
  hands: [[venom-1, poison-1, poison-3], [toxin-2], [stinger-3, poison-2]]
  turn: 2
  pile_size: 3
  direction: clockwise
