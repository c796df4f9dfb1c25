format: 1
title: A slow drawer takes nothing in the Ancient War
packs: [core, cataclysm]
hands:
  - [steel-draw-2, venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[duplication-stone], [], []]
discards: [steel-7]
pile: [poison-1, ancient-war, poison-2, poison-3]
moves:
  - {player: 1, play: steel-draw-2}
  - {player: 2, option: slow}
expect:
  hands: [[venom-1], [toxin-2, poison-1, poison-2], [stinger-3]]
  turn: 3
  front: [[duplication-stone], [], []]
  direction: clockwise
