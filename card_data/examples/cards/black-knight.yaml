format: 1
title: Black Knight swaps two hands and stays with its user
packs: [core, oblivion]
hands:
  - [black-knight, venom-1]
  - [toxin-4, toxin-6, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: black-knight, target: 2}
expect:
  hands: [[black-knight, toxin-4, toxin-6, toxin-2], [venom-1], [stinger-3]]
  turn: 1
  colour: steel
  direction: clockwise
