format: 1
title: Elegant Generosity sheds two of the five cards left
hands:
  - [elegant-generosity, toxin-4, toxin-5, stinger-6, stinger-8, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: elegant-generosity, cards: [toxin-4, stinger-8], colour: venom}
expect:
  hands: [[toxin-5, stinger-6, venom-1], [toxin-2], [stinger-3]]
  turn: 2
  colour: venom
  discards: [elegant-generosity, stinger-8, toxin-4, steel-7]
  direction: clockwise
