format: 1
title: A trap beneath the Assassin does not fire once the drawer is gone
packs: [core, contagion, doomsday]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, assassin, virus, poison-2, poison-3, poison-4, poison-5, poison-6]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3], [venom-4]]
  turn: 2
  removed: [1]
  pile_size: 7
  direction: clockwise
