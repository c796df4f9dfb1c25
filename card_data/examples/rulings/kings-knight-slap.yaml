format: 1
title: King's Knight shields the loser of Slap
packs: [core, oblivion]
hands:
  - [slap, venom-1]
  - [toxin-2]
  - [kings-knight, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: slap, colour: venom}
  - {player: 3, option: slow}
  - {player: 3, use: kings-knight}
expect:
  hands: [[venom-1], [toxin-2], [kings-knight, stinger-3]]
  turn: 2
  colour: venom
  direction: clockwise
