format: 1
title: Antibiotic 1 has everybody shed one card, its user last
packs: [core, containment]
hands:
  - [antibiotic-1, toxin-skip, venom-1]
  - [toxin-4, toxin-2]
  - [stinger-4, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: antibiotic-1, cards: [toxin-skip]}
  - {player: 2, cards: [toxin-4]}
  - {player: 3, cards: [stinger-4]}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 2
  colour: toxin
  top: toxin-skip
  direction: clockwise
