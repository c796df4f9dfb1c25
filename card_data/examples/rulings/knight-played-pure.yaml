format: 1
title: A knight played as Pure Chaos goes to the discards
packs: [core, oblivion]
hands:
  - [kings-knight, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: kings-knight, pure: true, colour: venom}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 2
  colour: venom
  top: kings-knight
  direction: clockwise
