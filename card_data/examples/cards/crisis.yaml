format: 1
title: A Crisis stays before its drawer and does not count as a card drawn
packs: [core, crisis]
hands:
  - [steel-draw-2, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, crisis, poison-2, poison-3, crisis]
moves:
  - {player: 1, play: steel-draw-2}
expect:
  hands: [[venom-1], [toxin-2, poison-1, poison-2], [stinger-3]]
  turn: 3
  colour: steel
  front: [[], [crisis], []]
  pile_size: 2
  direction: clockwise
