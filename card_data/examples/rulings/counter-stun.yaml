format: 1
title: A reflected Stun waits before its user
hands:
  - [stun, venom-1]
  - [toxin-2]
  - [nou, stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: stun, target: 3}
  - {player: 3, play: nou, colour: toxin}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3], [venom-4]]
  turn: 4
  direction: anticlockwise
  colour: toxin
  front: [[stun], [], [], []]
