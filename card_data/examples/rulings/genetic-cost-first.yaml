format: 1
title: The cost is dealt before the named card resolves
hands:
  - [genetic-manipulation, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: genetic-manipulation, name: elegant-generosity, cards: [poison-1], colour:
     toxin}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 2
  colour: toxin
  discards: [genetic-manipulation, poison-1, steel-7]
  direction: clockwise
