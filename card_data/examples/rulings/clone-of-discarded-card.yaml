format: 1
title: Clone copies a card that an effect left on top
packs: [core, containment]
hands:
  - [antibody-1, toxin-skip, venom-1]
  - [clone, toxin-2]
  - [stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: antibody-1, cards: [toxin-skip]}
  - {player: 2, play: clone}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3], [venom-4]]
  turn: 4
  colour: toxin
  direction: clockwise
