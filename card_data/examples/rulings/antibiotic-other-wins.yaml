format: 1
title: Antibiotic empties the next player first
packs: [core, containment]
hands:
  - [antibiotic-1, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: antibiotic-1}
expect: {winners: [2], ending: out}
