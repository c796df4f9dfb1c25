format: 1
title: Commutation deals the stones to everybody but its user
packs: [core, cataclysm]
hands:
  - [steel-3, venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[unrestriction-stone], [], [illumination-stone]]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: unrestriction-stone}
  - {player: 1, play: steel-3}
  - {player: 1, target: 3}
expect:
  turn: 2
  removed: [3]
  front: [[], [unrestriction-stone, illumination-stone], []]
  direction: clockwise
