format: 1
title: Ancient Inversion deals the stones out afresh
packs: [core, cataclysm]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[], [illumination-stone, illumination-stone, illumination-stone], []]
discards: [steel-7]
pile: [poison-1, ancient-inversion, poison-2]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3]]
  turn: 2
  colour: steel
  front: [[illumination-stone], [illumination-stone], [illumination-stone]]
  direction: clockwise
