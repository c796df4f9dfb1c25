format: 1
title: Vaccine delays a waiting Stun
hands:
  - [vaccine, venom-1]
  - [venom-5, toxin-2]
  - [stinger-3]
front: [[], [stun], []]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: vaccine, colour: venom}
  - {player: 2, play: venom-5}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 3
  front: [[vaccine], [stun], []]
  direction: clockwise
