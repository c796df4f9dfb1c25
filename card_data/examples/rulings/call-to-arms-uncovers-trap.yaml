format: 1
title: A trap that shows after a search goes back unfired
packs: [core, oblivion]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, call-to-arms, black-knight, poison, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, draw: true, name: black-knight, target: 3}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3, black-knight]]
  turn: 2
  pile_size: 6
  direction: clockwise
