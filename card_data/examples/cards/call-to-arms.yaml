format: 1
title: Call to Arms fetches a knight for a player who has none
packs: [core, oblivion]
hands:
  - [jacks-knight, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, call-to-arms, poison-2, black-knight, poison-3]
moves:
  - {player: 1, draw: true, name: black-knight, target: 3}
expect:
  hands: [[jacks-knight, venom-1, poison-1], [toxin-2], [stinger-3, black-knight]]
  turn: 2
  colour: steel
  pile_size: 3
  direction: clockwise
