format: 1
title: "Two players: several Skips give just one more turn"
packs: [core, oblivion]
hands:
  - [jacks-knight, steel-skip, toxin-skip, venom-1]
  - [toxin-2]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: jacks-knight, cards: [steel-skip, toxin-skip]}
expect: {hands: [[jacks-knight, venom-1], [toxin-2]], turn: 1, colour: toxin, direction: clockwise}
