format: 1
title: Another player may give a Bodyguard for nothing
packs: [core, doomsday]
hands:
  - [venom-1]
  - [toxin-2]
  - [bodyguard, stinger-3]
discards: [steel-7]
pile: [poison-1, assassin, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 3, option: gift}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3]]
  turn: 2
  removed: []
  pile_size: 3
  direction: clockwise
