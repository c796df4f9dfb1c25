format: 1
title: Paradigm Shift follows the direction of play
hands:
  - [steel-reverse, venom-1]
  - [toxin-2]
  - [paradigm-shift, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-reverse}
  - {player: 3, play: paradigm-shift, colour: venom}
expect:
  hands: [[toxin-2], [stinger-3], [venom-1]]
  turn: 2
  direction: anticlockwise
  colour: venom
