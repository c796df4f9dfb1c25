format: 1
title: Stun costs its target a turn, and they pick the colour
hands:
  - [stun, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: stun, target: 2}
  - {player: 2, colour: venom}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 3
  colour: venom
  top: stun
  front: [[], [], []]
  direction: clockwise
