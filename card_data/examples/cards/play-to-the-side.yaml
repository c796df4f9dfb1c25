format: 1
title: A waiting card lies beside the discards, and the match stays
hands:
  - [stun, venom-1]
  - [toxin-7, toxin-2]
  - [stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: stun, target: 4}
  - {player: 2, play: toxin-7}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3], [venom-4]]
  turn: 3
  colour: toxin
  front: [[], [], [], [stun]]
  discards: [toxin-7, steel-7]
  direction: clockwise
