format: 1
title: Shuffle Hands leaves the stones alone
packs: [core, cataclysm]
hands:
  - [pure-chaos-shuffle-hands, venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[], [illumination-stone, duplication-stone], []]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: pure-chaos-shuffle-hands, colour: venom}
expect:
  hand_sizes: [1, 1, 1]
  turn: 2
  front: [[], [illumination-stone, duplication-stone], []]
  direction: clockwise
