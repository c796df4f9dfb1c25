format: 1
title: When Slap is set aside, Clone copies the discard that is left on top
packs: [core, doomsday]
hands:
  - [venom-1]
  - [clone, toxin-2]
  - [stinger-3]
discards: [slap, steel-skip]
colour: steel
pile: [poison-1, assassin, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 2, play: clone}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3]]
  turn: 2
  removed: [1]
  gone: [slap]
  direction: clockwise
