format: 1
title: Scavenger may take another Scavenger
hands:
  - [scavenger, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7, scavenger]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: scavenger, cards: [scavenger], colour: venom}
expect:
  hands: [[scavenger, venom-1], [toxin-2], [stinger-3]]
  turn: 2
  discards: [scavenger, steel-7]
  direction: clockwise
