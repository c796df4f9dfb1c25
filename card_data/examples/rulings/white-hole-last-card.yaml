format: 1
title: White Hole as a last card hands its user another
hands:
  - [white-hole]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7, toxin-8, stinger-9]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: white-hole, colour: venom}
  - {player: 2, cards: [steel-7]}
  - {player: 3, cards: [toxin-8]}
expect:
  hands: [[stinger-9], [toxin-2, steel-7], [stinger-3, toxin-8]]
  turn: 2
  colour: venom
  direction: clockwise
