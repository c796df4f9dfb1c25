format: 1
title: Vaccine stops the grab
packs: [core, core-extension, cataclysm]
hands:
  - [steel-3, venom-1]
  - [toxin-2]
  - [stinger-3]
front:
  - [teleportation-stone, substitution-stone, illumination-stone, duplication-stone,
     repetition-stone]
  - [unrestriction-stone]
  - [vaccine]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-3}
expect:
  turn: 2
  front:
    - [teleportation-stone, substitution-stone, illumination-stone, duplication-stone,
       repetition-stone]
    - [unrestriction-stone]
    - [vaccine]
  direction: clockwise
