format: 1
title: Jack's Knight adds two Draw +2 cards to a stack
packs: [core, oblivion]
hands:
  - [steel-draw-2, venom-1]
  - [jacks-knight, toxin-draw-2, stinger-draw-2, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7]
moves:
  - {player: 1, play: steel-draw-2}
  - {player: 2, use: jacks-knight, cards: [toxin-draw-2, stinger-draw-2]}
expect:
  hands:
    - [venom-1]
    - [jacks-knight, toxin-2]
    - [stinger-3, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6]
  turn: 1
  colour: stinger
  direction: clockwise
