format: 1
title: The last team left in the game wins
packs: [core, doomsday]
rules: {team_size: 2}
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
removed: [3]
discards: [steel-7]
pile: [poison-1, assassin, poison-2]
moves:
  - {player: 1, draw: true}
expect: {winners: [2, 4], ending: special}
