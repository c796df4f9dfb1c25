format: 1
title: Queen's Knight turns a Chaos card into ten more for a stack
packs: [core, core-extension, oblivion]
hands:
  - [steel-draw-2, venom-1]
  - [queens-knight, clone, toxin-2]
  - [stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9,
  carbon-1, carbon-2, carbon-3, carbon-4]
moves:
  - {player: 1, play: steel-draw-2}
  - {player: 2, use: queens-knight, cards: [clone], target: 4, colour: toxin}
expect:
  hands:
    - [venom-1]
    - [queens-knight, toxin-2]
    - [stinger-3]
    - [venom-4, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8,
       poison-9, carbon-1, carbon-2, carbon-3]
  turn: 1
  colour: toxin
  top: clone
  direction: clockwise
