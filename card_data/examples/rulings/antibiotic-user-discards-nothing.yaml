format: 1
title: If Antibiotic's user discards nothing, they pick the colour
packs: [core, singularity, containment]
hands:
  - [antibiotic-1, sol]
  - [toxin-4, toxin-2]
  - [stinger-4, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: antibiotic-1, colour: venom}
  - {player: 2, cards: [toxin-4]}
  - {player: 3, cards: [stinger-4]}
expect: {hands: [[sol], [toxin-2], [stinger-3]], turn: 2, colour: venom, direction: clockwise}
