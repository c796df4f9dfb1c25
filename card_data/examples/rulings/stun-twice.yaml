format: 1
title: Two Stuns cost two turns
hands:
  - [steel-3, venom-1]
  - [toxin-2]
  - [venom-5, stinger-3]
front: [[], [stun, stun], []]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-3}
  - {player: 2, colour: venom}
  - {player: 3, play: venom-5}
  - {player: 1, draw: true}
  - {player: 2, colour: toxin}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3]]
  turn: 3
  colour: toxin
  front: [[], [], []]
  direction: clockwise
