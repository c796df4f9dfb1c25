format: 1
title: Call of the Soloverse fetches a Unification card for a player who has none
packs: [core, singularity]
hands:
  - [sol, venom-1]
  - [toxin-2]
  - [ove, stinger-3]
discards: [steel-7]
pile: [poison-1, call-of-the-soloverse, poison-2, rse, poison-3]
moves:
  - {player: 1, draw: true, name: rse}
expect:
  hands: [[sol, venom-1, poison-1], [toxin-2, rse], [ove, stinger-3]]
  turn: 2
  colour: steel
  pile_size: 3
  direction: clockwise
