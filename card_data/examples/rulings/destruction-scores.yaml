format: 1
title: After Destruction the fewest cards still in the game takes the points
packs: [core, doomsday]
hands:
  - [venom-5, venom-1]
  - [toxin-4, toxin-2]
  - [stinger-4, stinger-5, stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, soloversal-destruction, poison-2]
moves:
  - {player: 1, draw: true}
expect: {winners: [], ending: destroyed, scores: [0, 0, 0, 80]}
