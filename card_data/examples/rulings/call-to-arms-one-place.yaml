format: 1
title: Call to Arms searches only one place
packs: [core, oblivion]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, call-to-arms, poison-2, black-knight]
moves:
  - {player: 1, draw: true, option: search-discards}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3]]
  turn: 2
  pile_size: 3
  direction: clockwise
