format: 1
title: A Unification card can trade stones instead of cards
packs: [core, singularity, cataclysm]
hands:
  - [sol, venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[illumination-stone], [duplication-stone], []]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: sol, target: 2, option: relics}
expect:
  hands: [[sol, venom-1], [toxin-2], [stinger-3]]
  turn: 1
  front: [[duplication-stone], [illumination-stone], []]
  direction: clockwise
