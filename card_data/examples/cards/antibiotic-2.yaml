format: 1
title: Antibiotic 2 has everybody shed two cards, its user last
packs: [core, containment]
hands:
  - [antibiotic-2, venom-9, toxin-skip, venom-1]
  - [toxin-4, toxin-5, toxin-2]
  - [stinger-4, stinger-5, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: antibiotic-2, cards: [venom-9, toxin-skip]}
  - {player: 2, cards: [toxin-4, toxin-5]}
  - {player: 3, cards: [stinger-4, stinger-5]}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 2
  colour: toxin
  top: toxin-skip
  direction: clockwise
