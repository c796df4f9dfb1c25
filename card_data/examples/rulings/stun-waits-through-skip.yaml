format: 1
title: A skipped turn does not spend a Stun
hands:
  - [steel-skip, venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[], [stun], []]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-skip}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 3
  front: [[], [stun], []]
  direction: clockwise
