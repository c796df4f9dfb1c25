format: 1
title: A failed grab has the five stones redealt
packs: [core, cataclysm]
hands:
  - [steel-3, venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
  - [toxin-5]
front:
  - [illumination-stone, illumination-stone, illumination-stone, illumination-stone,
     illumination-stone]
  - []
  - []
  - []
  - [unrestriction-stone]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-3}
  - {player: 5, option: still}
  - {player: 1, option: slow}
expect:
  turn: 2
  front:
    - [illumination-stone]
    - [illumination-stone]
    - [illumination-stone]
    - [illumination-stone]
    - [illumination-stone, unrestriction-stone]
  direction: clockwise
