format: 1
title: After discarding a Chaos card last, Antibody's user picks a colour
packs: [core, containment]
hands:
  - [antibody-2, venom-5, chaos-draw-4, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: antibody-2, cards: [venom-5, chaos-draw-4], colour: toxin}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 2
  colour: toxin
  top: chaos-draw-4
  direction: clockwise
