format: 1
title: Of two waiting cards the newer fires first
hands:
  - [stun, venom-1]
  - [reverse-stun, toxin-2]
  - [stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: stun, target: 3}
  - {player: 2, play: reverse-stun, target: 3}
  - {player: 3, colour: venom}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3], [venom-4]]
  turn: 2
  direction: anticlockwise
  colour: venom
  front: [[], [], [stun], []]
  top: reverse-stun
