format: 1
title: Soloversal Destruction over a coloured card ends the game for all
packs: [core, doomsday]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, soloversal-destruction, poison-2]
moves:
  - {player: 1, draw: true}
expect: {winners: [], ending: destroyed}
