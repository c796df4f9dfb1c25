format: 1
title: Double Under trades a hand for as many cards from the pile
hands:
  - [double-under, venom-5, venom-6, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: double-under, colour: toxin}
expect:
  hand_sizes: [3, 1, 1]
  turn: 2
  colour: toxin
  discards: [double-under, steel-7]
  pile_size: 5
  direction: clockwise
