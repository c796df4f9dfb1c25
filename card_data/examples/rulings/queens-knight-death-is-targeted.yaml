format: 1
title: Any targeted card stacks on Death
packs: [core, core-extension, apocalypse, warzone, oblivion]
hands:
  - [steel-draw-2, venom-1]
  - [queens-knight, clone, toxin-2]
  - [chaos-draw-2-targeted, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9,
  carbon-1, carbon-2, carbon-3, carbon-4, carbon-5, carbon-6]
moves:
  - {player: 1, play: steel-draw-2}
  - {player: 2, use: queens-knight, cards: [clone], target: 3, colour: toxin}
  - {player: 3, play: chaos-draw-2-targeted, target: 1, colour: stinger}
expect:
  hands:
    - [venom-1, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8,
       poison-9, carbon-1, carbon-2, carbon-3, carbon-4, carbon-5]
    - [queens-knight, toxin-2]
    - [stinger-3]
  turn: 2
  colour: stinger
  direction: clockwise
