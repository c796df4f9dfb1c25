format: 1
title: The last player left in the game wins
packs: [core, doomsday]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
removed: [3]
discards: [steel-7]
pile: [poison-1, assassin, poison-2]
moves:
  - {player: 1, draw: true}
expect: {winners: [2], ending: special, removed: [1, 3]}
