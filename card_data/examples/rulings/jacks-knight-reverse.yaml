format: 1
title: A Reverse ends a run
packs: [core, oblivion]
hands:
  - [jacks-knight, venom-7, venom-reverse, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: jacks-knight, cards: [venom-7, venom-reverse]}
expect:
  hands: [[jacks-knight, venom-1], [toxin-2], [stinger-3]]
  turn: 3
  direction: anticlockwise
  colour: venom
