format: 1
title: A Clone copies a Stun that was played just before
hands:
  - [stun, venom-1]
  - [clone, toxin-2]
  - [stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: stun, target: 4}
  - {player: 2, play: clone, target: 1}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3], [venom-4]]
  turn: 3
  colour: steel
  front: [[clone], [], [], [stun]]
  direction: clockwise
