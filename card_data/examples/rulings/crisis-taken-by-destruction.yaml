format: 1
title: A Crisis taken by Destruction no longer has to come out
packs: [core, crisis, doomsday]
hands:
  - [steel-draw-2, venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[crisis], [], []]
discards: [steel-7]
pile: [poison-1, soloversal-destruction, crisis, poison-2, crisis, poison-3]
moves:
  - {player: 1, play: steel-draw-2}
expect: {winners: [3], ending: special, gone: [crisis]}
