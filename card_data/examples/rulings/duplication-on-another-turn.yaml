format: 1
title: A stone used on its holder's turn does not stop Duplication on the next
packs: [core, core-extension, cataclysm]
hands:
  - [steel-3, anti-fun, venom-1]
  - [steel-4]
  - [stinger-3]
front: [[illumination-stone, duplication-stone], [], []]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9,
  carbon-1, carbon-2, carbon-3]
moves:
  - {player: 1, use: illumination-stone}
  - {player: 1, play: steel-3}
  - {player: 2, play: steel-4}
  - {player: 1, play: anti-fun, colour: venom}
  - {player: 1, use: duplication-stone}
expect:
  hands:
    - [venom-1, poison-1]
    - [poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9, carbon-1,
       carbon-2]
    - [stinger-3]
  turn: 3
  colour: venom
  direction: clockwise
