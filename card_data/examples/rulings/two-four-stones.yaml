format: 1
title: "Two players from the start: four stones win"
packs: [core, cataclysm]
hands:
  - [venom-1]
  - [toxin-2]
front: [[teleportation-stone, substitution-stone, duplication-stone], [illumination-stone]]
discards: [steel-7]
pile: [poison-1, ancient-war, poison-2]
moves:
  - {player: 1, draw: true, option: quick}
expect: {winners: [1], ending: special}
