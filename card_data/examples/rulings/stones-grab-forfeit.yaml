format: 1
title: A holder who slaps too soon forfeits the sixth stone
packs: [core, cataclysm]
hands:
  - [steel-3, venom-1]
  - [toxin-2]
  - [stinger-3]
front:
  - [teleportation-stone, substitution-stone, illumination-stone, duplication-stone,
     repetition-stone]
  - []
  - [unrestriction-stone]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-3}
  - {player: 3, option: slap}
expect: {winners: [1], ending: special}
