format: 1
title: Under Vaccine a Crisis goes back unclaimed
packs: [core, core-extension, crisis]
rules: {victory: speed}
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[], [], [vaccine]]
discards: [steel-7]
pile: [poison-1, crisis, poison-2]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3]]
  turn: 2
  front: [[], [], [vaccine]]
  pile_size: 2
  direction: clockwise
