format: 1
title: A group trap reaches a member who has gone out
packs: [core, contagion]
rules: {team_size: 2, team_victory: competitive}
hands:
  - [steel-3]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, virus, poison-2, poison-3, poison-4, poison-5, poison-6]
moves:
  - {player: 1, play: steel-3}
  - {player: 2, draw: true}
expect:
  hands: [[poison-4], [toxin-2, poison-1, poison-5], [stinger-3, poison-2], [venom-4, poison-3]]
  turn: 3
  direction: clockwise
