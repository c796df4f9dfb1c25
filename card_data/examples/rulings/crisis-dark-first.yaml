format: 1
title: "Dark: a first Crisis does nothing"
packs: [core, crisis]
rules: {victory: dark}
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[], [crisis], []]
discards: [steel-7]
pile: [poison-1, crisis, poison-2, crisis]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3]]
  turn: 2
  front: [[crisis], [crisis], []]
  direction: clockwise
