format: 1
title: Antibody 1 sheds one card, and play goes on from it
packs: [core, containment]
hands:
  - [antibody-1, toxin-skip, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: antibody-1, cards: [toxin-skip]}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 2
  colour: toxin
  top: toxin-skip
  direction: clockwise
