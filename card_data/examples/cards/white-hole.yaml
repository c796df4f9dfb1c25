format: 1
title: White Hole has everybody pick a discard
hands:
  - [white-hole, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7, toxin-8, stinger-9, venom-5]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: white-hole, cards: [venom-5], colour: toxin}
  - {player: 2, cards: [toxin-8]}
  - {player: 3, cards: [steel-7]}
expect:
  hands: [[venom-1, venom-5], [toxin-2, toxin-8], [stinger-3, steel-7]]
  turn: 2
  colour: toxin
  discards: [white-hole, stinger-9]
  direction: clockwise
