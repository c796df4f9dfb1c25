format: 1
title: The Duplication Stone doubles a Draw +2
packs: [core, cataclysm]
hands:
  - [steel-draw-2, venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[duplication-stone], [], []]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: steel-draw-2}
  - {player: 1, use: duplication-stone}
expect:
  hands: [[venom-1], [toxin-2, poison-1, poison-2, poison-3, poison-4], [stinger-3]]
  turn: 3
  colour: steel
  front: [[duplication-stone], [], []]
  direction: clockwise
