format: 1
title: The extra turn may be declined
packs: [core, cataclysm]
hands:
  - [steel-3, toxin-3, venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[teleportation-stone, substitution-stone, illumination-stone], [], []]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-3}
expect:
  hands: [[toxin-3, venom-1], [toxin-2], [stinger-3]]
  turn: 2
  colour: steel
  direction: clockwise
