format: 1
title: Nou can answer Death
packs: [core, core-extension, oblivion]
hands:
  - [steel-draw-2, venom-1]
  - [queens-knight, clone, toxin-2]
  - [nou, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9,
  carbon-1, carbon-2, carbon-3, carbon-4]
moves:
  - {player: 1, play: steel-draw-2}
  - {player: 2, use: queens-knight, cards: [clone], target: 3, colour: toxin}
  - {player: 3, play: nou, colour: stinger}
expect:
  hands:
    - [venom-1]
    - [queens-knight, toxin-2, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7,
       poison-8, poison-9, carbon-1, carbon-2, carbon-3]
    - [stinger-3]
  turn: 1
  direction: anticlockwise
  colour: stinger
