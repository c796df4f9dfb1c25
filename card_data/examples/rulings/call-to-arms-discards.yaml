format: 1
title: Call to Arms may search the discards
packs: [core, oblivion]
hands:
  - [venom-1]
  - [jacks-knight, toxin-2]
  - [stinger-3]
discards: [steel-7, queens-knight]
pile: [poison-1, call-to-arms, poison-2]
moves:
  - {player: 1, draw: true, name: queens-knight, target: 1}
expect:
  hands: [[venom-1, poison-1, queens-knight], [jacks-knight, toxin-2], [stinger-3]]
  turn: 2
  discards: [steel-7]
  direction: clockwise
