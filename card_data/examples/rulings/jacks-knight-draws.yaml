format: 1
title: Draw +2 cards in a run add up
packs: [core, oblivion]
hands:
  - [jacks-knight, steel-4, steel-draw-2, toxin-draw-2, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, use: jacks-knight, cards: [steel-4, steel-draw-2, toxin-draw-2]}
expect:
  hands: [[jacks-knight, venom-1], [toxin-2, poison-1, poison-2, poison-3, poison-4], [stinger-3]]
  turn: 3
  colour: toxin
  direction: clockwise
