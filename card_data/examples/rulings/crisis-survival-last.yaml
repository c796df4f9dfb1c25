format: 1
title: "Survival: the last player without a Crisis wins"
packs: [core, crisis]
rules: {victory: survival}
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, crisis, poison-2, crisis, poison-3]
moves:
  - {player: 1, draw: true}
  - {player: 2, draw: true}
expect: {winners: [3], ending: special, removed: [1, 2]}
