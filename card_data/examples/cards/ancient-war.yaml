format: 1
title: In the Ancient War a quick drawer takes one stone
packs: [core, cataclysm]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[], [duplication-stone], [illumination-stone]]
discards: [steel-7]
pile: [poison-1, ancient-war, poison-2]
moves:
  - {player: 1, draw: true, target: 3, option: quick}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3]]
  turn: 2
  colour: steel
  front: [[illumination-stone], [duplication-stone], []]
  direction: clockwise
