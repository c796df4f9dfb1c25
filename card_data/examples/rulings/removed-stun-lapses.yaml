format: 1
title: A Stun on a removed player lapses
packs: [core, doomsday]
hands:
  - [steel-draw-2, venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
front: [[], [stun], [], []]
discards: [steel-7]
pile: [poison-1, assassin, poison-2]
moves:
  - {player: 1, play: steel-draw-2}
expect:
  hands: [[venom-1], [toxin-2, poison-1], [stinger-3], [venom-4]]
  turn: 3
  removed: [2]
  front: [[], [], [], []]
  colour: steel
  direction: clockwise
