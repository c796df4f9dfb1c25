format: 1
title: Pathogen makes everybody draw two cards, its drawer last
packs: [core, contagion]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, pathogen, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8]
moves:
  - {player: 1, draw: true}
expect:
  hands:
    - [venom-1, poison-1, poison-6, poison-7]
    - [toxin-2, poison-2, poison-3]
    - [stinger-3, poison-4, poison-5]
  turn: 2
  colour: steel
  pile_size: 2
  direction: clockwise
