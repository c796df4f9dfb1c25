format: 1
title: A player who gives away their last card wins
packs: [core, doomsday]
hands:
  - [venom-1]
  - [toxin-2]
  - [bodyguard]
discards: [steel-7]
pile: [poison-1, assassin, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 3, option: gift}
expect: {winners: [3], ending: out}
