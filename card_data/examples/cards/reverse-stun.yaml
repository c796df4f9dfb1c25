format: 1
title: Reverse Stun costs its target a turn and turns play round
hands:
  - [reverse-stun, venom-1]
  - [steel-2, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: reverse-stun, target: 3}
  - {player: 2, play: steel-2}
  - {player: 3, colour: venom}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 2
  direction: anticlockwise
  colour: venom
  top: reverse-stun
  front: [[], [], []]
