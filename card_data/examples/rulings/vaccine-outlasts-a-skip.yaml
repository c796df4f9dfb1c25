format: 1
title: Vaccine lasts until a turn that its user can play
hands:
  - [vaccine, venom-1]
  - [venom-5, toxin-2]
  - [venom-skip, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: vaccine, colour: venom}
  - {player: 2, play: venom-5}
  - {player: 3, play: venom-skip}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 2
  front: [[vaccine], [], []]
  direction: clockwise
