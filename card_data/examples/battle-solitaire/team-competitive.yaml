format: 1
title: A member with no cards is passed over until the team is out
game: battle-solitaire
rules: {team_size: 2, team_victory: competitive}
hands: [[], [], [], []]
decks:
  - [venom-0]
  - [toxin-8, toxin-8]
  - [venom-1]
  - [stinger-3]
grid: [[poison-5], [poison-5], [poison-5], [poison-5], [poison-5], [poison-5]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 2, draw: true}
  - {player: 3, draw: true}
expect: {winners: [1, 3], ending: out}
