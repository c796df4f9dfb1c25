format: 1
title: "Two players left of more: four stones do not win"
packs: [core, cataclysm]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
front:
  - [teleportation-stone, substitution-stone, duplication-stone]
  - [illumination-stone, repetition-stone, unrestriction-stone]
  - []
removed: [3]
discards: [steel-7]
pile: [poison-1, ancient-war, poison-2]
moves:
  - {player: 1, draw: true, cards: [illumination-stone], option: quick}
expect:
  turn: 2
  front:
    - [teleportation-stone, substitution-stone, duplication-stone, illumination-stone]
    - [repetition-stone, unrestriction-stone]
    - []
  direction: clockwise
