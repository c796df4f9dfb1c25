format: 1
title: A group effect brings a member who has gone out back in
rules: {team_size: 2, team_victory: competitive}
hands:
  - [steel-3]
  - [united-we-fall, toxin-2]
  - [venom-5, stinger-3]
  - [venom-6, venom-4]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9]
moves:
  - {player: 1, play: steel-3}
  - {player: 2, play: united-we-fall, colour: venom}
  - {player: 3, play: venom-5}
  - {player: 4, play: venom-6}
expect:
  hands:
    - [poison-5, poison-6]
    - [toxin-2, poison-7, poison-8]
    - [stinger-3, poison-1, poison-2]
    - [venom-4, poison-3, poison-4]
  turn: 1
  direction: clockwise
