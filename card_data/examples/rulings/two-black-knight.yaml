format: 1
title: "Two players: Black Knight works again on the second turn after"
packs: [core, oblivion]
hands:
  - [black-knight, venom-1]
  - [toxin-2]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, use: black-knight, target: 2}
  - {player: 1, draw: true}
  - {player: 2, draw: true}
  - {player: 1, draw: true}
  - {player: 2, draw: true}
  - {player: 1, use: black-knight, target: 2}
expect:
  hands: [[black-knight, venom-1, poison-2, poison-4], [toxin-2, poison-1, poison-3]]
  turn: 1
  direction: clockwise
