format: 1
title: The match is unchanged when Vaccine reaches the discards
hands:
  - [vaccine, toxin-5, venom-1]
  - [venom-5, toxin-2]
  - [toxin-5, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: vaccine, colour: venom}
  - {player: 2, play: venom-5}
  - {player: 3, play: toxin-5}
  - {player: 1, play: toxin-5}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 2
  discards: [toxin-5, vaccine, toxin-5, venom-5, steel-7]
  direction: clockwise
