format: 1
title: Under Light the team with fewer Crisis cards wins
packs: [core, crisis]
rules: {team_size: 2}
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
front: [[crisis, crisis], [crisis], [], [crisis]]
discards: [steel-7]
pile: [poison-1, crisis, poison-2]
moves:
  - {player: 1, draw: true}
expect: {winners: [2, 4], ending: special}
