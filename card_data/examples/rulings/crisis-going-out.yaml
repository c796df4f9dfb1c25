format: 1
title: Going out still wins, with a Crisis in front
packs: [core, crisis]
hands:
  - [steel-3]
  - [toxin-2]
  - [stinger-3]
front: [[crisis], [], []]
discards: [steel-7]
pile: [poison-1, crisis]
moves:
  - {player: 1, play: steel-3}
expect: {winners: [1], ending: out}
