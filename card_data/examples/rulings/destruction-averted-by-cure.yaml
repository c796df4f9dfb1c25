format: 1
title: A Cure that averts Destruction goes back into the pile
packs: [core, containment, doomsday]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, soloversal-destruction, cure, poison-2]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3]]
  turn: 2
  gone: []
  pile_size: 3
  direction: clockwise
