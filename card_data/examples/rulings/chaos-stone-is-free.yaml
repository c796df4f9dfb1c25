format: 1
title: A stone and a Chaos card fit in one turn
packs: [core, cataclysm]
hands:
  - [pure-chaos, venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[illumination-stone], [], []]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: illumination-stone}
  - {player: 1, play: pure-chaos, colour: toxin}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3]]
  turn: 2
  colour: toxin
  direction: clockwise
