format: 1
title: A team with one member out and the other removed has won
packs: [core, doomsday]
rules: {team_size: 2, team_victory: competitive}
hands:
  - [steel-3]
  - [steel-4, toxin-2]
  - [stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, assassin, poison-2]
moves:
  - {player: 1, play: steel-3}
  - {player: 2, play: steel-4}
  - {player: 3, draw: true}
expect: {winners: [1, 3], ending: out}
