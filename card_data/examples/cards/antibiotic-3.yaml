format: 1
title: Antibiotic 3 has everybody shed three cards, its user last
packs: [core, containment]
hands:
  - [antibiotic-3, venom-8, venom-9, toxin-skip, venom-1]
  - [toxin-4, toxin-5, toxin-6, toxin-2]
  - [stinger-4, stinger-5, stinger-6, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: antibiotic-3, cards: [venom-8, venom-9, toxin-skip]}
  - {player: 2, cards: [toxin-4, toxin-5, toxin-6]}
  - {player: 3, cards: [stinger-4, stinger-5, stinger-6]}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 2
  colour: toxin
  top: toxin-skip
  direction: clockwise
