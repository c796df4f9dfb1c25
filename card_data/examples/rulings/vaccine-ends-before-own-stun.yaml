format: 1
title: Vaccine ends, and then a Stun on its user fires
hands:
  - [steel-3, venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[], [vaccine, stun], []]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-3}
  - {player: 2, colour: venom}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 3
  colour: venom
  front: [[], [], []]
  discards: [stun, vaccine, steel-3, steel-7]
  direction: clockwise
