format: 1
title: Antibody 5 sheds five cards, and play goes on from the last
packs: [core, containment]
hands:
  - [antibody-5, venom-5, venom-6, venom-8, venom-9, toxin-skip, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: antibody-5, cards: [venom-5, venom-6, venom-8, venom-9, toxin-skip]}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 2
  colour: toxin
  top: toxin-skip
  direction: clockwise
