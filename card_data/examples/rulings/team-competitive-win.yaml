format: 1
title: A team wins once all its members are out
rules: {team_size: 2, team_victory: competitive}
hands:
  - [steel-3]
  - [steel-4, toxin-2]
  - [steel-5]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-3}
  - {player: 2, play: steel-4}
  - {player: 3, play: steel-5}
expect: {hands: [[], [toxin-2], [], [venom-4]], winners: [1, 3], ending: out}
