format: 1
title: "Survival: a Crisis puts its drawer out"
packs: [core, crisis]
rules: {victory: survival}
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, crisis, poison-2, crisis]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3], [venom-4]]
  turn: 2
  removed: [1]
  direction: clockwise
