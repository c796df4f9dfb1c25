format: 1
title: Paradigm Shift passes every hand to the next player
hands:
  - [paradigm-shift, venom-5, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: paradigm-shift, colour: venom}
expect:
  hands: [[stinger-3], [venom-5, venom-1], [toxin-2]]
  turn: 2
  colour: venom
  direction: clockwise
