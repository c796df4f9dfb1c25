format: 1
title: Antibiotic 5 has everybody shed five cards, its user last
packs: [core, containment]
hands:
  - [antibiotic-5, venom-5, venom-6, venom-8, venom-9, toxin-skip, venom-1]
  - [toxin-4, toxin-5, toxin-6, toxin-7, toxin-8, toxin-2]
  - [stinger-4, stinger-5, stinger-6, stinger-7, stinger-8, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: antibiotic-5, cards: [venom-5, venom-6, venom-8, venom-9, toxin-skip]}
  - {player: 2, cards: [toxin-4, toxin-5, toxin-6, toxin-7, toxin-8]}
  - {player: 3, cards: [stinger-4, stinger-5, stinger-6, stinger-7, stinger-8]}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 2
  colour: toxin
  top: toxin-skip
  direction: clockwise
