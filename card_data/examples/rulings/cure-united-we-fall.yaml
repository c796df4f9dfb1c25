format: 1
title: Cure shields its holder from United We Fall
packs: [core, core-extension, containment]
hands:
  - [united-we-fall, venom-1]
  - [toxin-2]
  - [cure, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: united-we-fall, colour: venom}
  - {player: 3, play: cure}
expect:
  hand_sizes: [3, 3, 1]
  turn: 2
  colour: venom
  top: united-we-fall
  pile_size: 2
  direction: clockwise
