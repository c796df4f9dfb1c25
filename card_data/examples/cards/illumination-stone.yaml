format: 1
title: The Illumination Stone deals its user one card
packs: [core, cataclysm]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[illumination-stone], [], []]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: illumination-stone}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3]]
  turn: 1
  colour: steel
  front: [[illumination-stone], [], []]
  direction: clockwise
