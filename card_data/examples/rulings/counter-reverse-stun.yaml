format: 1
title: A reflected Reverse Stun waits before its user
hands:
  - [reverse-stun, venom-1]
  - [not-me, toxin-2]
  - [stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: reverse-stun, target: 2}
  - {player: 2, play: not-me, colour: toxin}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3], [venom-4]]
  turn: 4
  direction: anticlockwise
  colour: toxin
  front: [[reverse-stun], [], [], []]
