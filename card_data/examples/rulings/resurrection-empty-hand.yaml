format: 1
title: A player restored with no cards is dealt five
packs: [core, doomsday]
hands:
  - [venom-1]
  - []
  - [stinger-3]
  - [venom-4]
removed: [2]
discards: [steel-7]
pile: [poison-1, resurrection, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7]
moves:
  - {player: 1, draw: true}
expect:
  hands:
    - [venom-1, poison-1]
    - [poison-2, poison-3, poison-4, poison-5, poison-6]
    - [stinger-3]
    - [venom-4]
  turn: 2
  removed: []
  direction: clockwise
