format: 1
title: Duplication doubles Slap
packs: [core, cataclysm]
hands:
  - [slap, venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[duplication-stone], [], []]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: slap, colour: venom}
  - {player: 3, option: slow}
  - {player: 1, use: duplication-stone}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3, poison-1, poison-2, poison-3, poison-4]]
  turn: 2
  direction: clockwise
