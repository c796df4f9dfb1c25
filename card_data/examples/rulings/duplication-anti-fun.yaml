format: 1
title: Duplication doubles the cards that Anti-Fun deals
packs: [core, core-extension, cataclysm]
hands:
  - [steel-3]
  - [anti-fun, toxin-2]
  - [stinger-3]
front: [[], [duplication-stone], []]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9,
  carbon-1, carbon-2]
moves:
  - {player: 1, play: steel-3}
  - {player: 2, play: anti-fun, colour: venom}
  - {player: 2, use: duplication-stone}
expect:
  hands:
    - [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9,
       carbon-1]
    - [toxin-2]
    - [stinger-3]
  turn: 2
  colour: venom
  direction: clockwise
