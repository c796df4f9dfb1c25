format: 1
title: A team pools its Crisis cards
packs: [core, crisis]
rules: {team_size: 2, victory: dark}
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
front: [[], [], [crisis], []]
discards: [steel-7]
pile: [poison-1, crisis, poison-2, crisis]
moves:
  - {player: 1, draw: true}
expect: {winners: [1, 3], ending: special}
