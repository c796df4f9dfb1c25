format: 1
title: With nothing to discard, Antibody's user picks a colour
packs: [core, singularity, containment]
hands:
  - [antibody-1, sol]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: antibody-1, colour: toxin}
expect:
  hands: [[sol], [toxin-2], [stinger-3]]
  turn: 2
  colour: toxin
  top: antibody-1
  direction: clockwise
