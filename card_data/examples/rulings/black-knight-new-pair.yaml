format: 1
title: Black Knight may be used again on another pair
packs: [core, oblivion]
hands:
  - [black-knight, steel-3, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3]
moves:
  - {player: 1, use: black-knight, target: [2, 3]}
  - {player: 1, play: steel-3}
  - {player: 2, draw: true}
  - {player: 3, draw: true}
  - {player: 1, use: black-knight, target: 2}
expect:
  hands: [[black-knight, stinger-3, poison-1], [venom-1], [toxin-2, poison-2]]
  turn: 1
  direction: clockwise
