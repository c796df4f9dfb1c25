format: 1
title: Resurrection does not touch a member who has gone out
packs: [core, doomsday]
rules: {team_size: 2, team_victory: competitive}
hands:
  - [steel-3]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, resurrection, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7]
moves:
  - {player: 1, play: steel-3}
  - {player: 2, draw: true}
expect: {hands: [[], [toxin-2, poison-1], [stinger-3], [venom-4]], turn: 3, direction: clockwise}
