format: 1
title: All six stones win at once
packs: [core, cataclysm]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
front:
  - [teleportation-stone, substitution-stone, duplication-stone, repetition-stone,
     illumination-stone]
  - [unrestriction-stone]
  - []
discards: [steel-7]
pile: [poison-1, ancient-war, poison-2]
moves:
  - {player: 1, draw: true, target: 2, option: quick}
expect: {winners: [1], ending: special}
