format: 1
title: Black Knight can swap two other players, and its user plays on
packs: [core, oblivion]
hands:
  - [black-knight, steel-3, venom-1]
  - [toxin-4, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: black-knight, target: [2, 3]}
  - {player: 1, play: steel-3}
expect:
  hands: [[black-knight, venom-1], [stinger-3], [toxin-4, toxin-2]]
  turn: 2
  colour: steel
  direction: clockwise
