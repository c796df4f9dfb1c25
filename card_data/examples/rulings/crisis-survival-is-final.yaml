format: 1
title: "Survival: Resurrection does not undo the loss"
packs: [core, crisis, doomsday]
rules: {victory: survival}
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, crisis, poison-2, resurrection, poison-3, crisis]
moves:
  - {player: 1, draw: true}
  - {player: 2, draw: true}
expect:
  hands: [[venom-1, poison-1], [toxin-2, poison-2], [stinger-3], [venom-4]]
  turn: 3
  removed: [1]
  direction: clockwise
