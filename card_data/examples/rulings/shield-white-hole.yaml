format: 1
title: A shielded player takes nothing from White Hole
hands:
  - [white-hole, venom-1]
  - [nou, toxin-2]
  - [stinger-3]
discards: [steel-7, toxin-8, stinger-9]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: white-hole, cards: [stinger-9], colour: venom}
  - {player: 2, play: nou}
  - {player: 3, cards: [toxin-8]}
expect:
  hands: [[venom-1, stinger-9], [toxin-2], [stinger-3, toxin-8]]
  turn: 2
  colour: venom
  direction: clockwise
