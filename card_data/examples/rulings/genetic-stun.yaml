format: 1
title: Genetic Manipulation waits like the Stun that it names
hands:
  - [genetic-manipulation, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: genetic-manipulation, name: stun, target: 3}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3]]
  turn: 2
  colour: steel
  front: [[], [], [genetic-manipulation]]
  direction: clockwise
