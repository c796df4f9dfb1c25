format: 1
title: Three Skips with Jack's Knight skip three players
packs: [core, oblivion]
hands:
  - [jacks-knight, steel-skip, toxin-skip, stinger-skip, venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
  - [toxin-5]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: jacks-knight, cards: [steel-skip, toxin-skip, stinger-skip]}
expect:
  hands: [[jacks-knight, venom-1], [toxin-2], [stinger-3], [venom-4], [toxin-5]]
  turn: 5
  colour: stinger
  direction: clockwise
