format: 1
title: Clone copies a Stun that has reached the discards
hands:
  - [stun, venom-1]
  - [toxin-2]
  - [clone, stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: stun, target: 2}
  - {player: 2, colour: venom}
  - {player: 3, play: clone, target: 1}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3], [venom-4]]
  turn: 4
  colour: venom
  front: [[clone], [], [], []]
  direction: clockwise
