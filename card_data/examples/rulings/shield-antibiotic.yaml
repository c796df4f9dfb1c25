format: 1
title: A shielded player discards nothing to Antibiotic
packs: [core, containment]
hands:
  - [antibiotic-1, venom-5, venom-1]
  - [nou, toxin-4, toxin-2]
  - [stinger-4, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: antibiotic-1, cards: [venom-5]}
  - {player: 2, play: nou}
  - {player: 3, cards: [stinger-4]}
expect:
  hands: [[venom-1], [toxin-4, toxin-2], [stinger-3]]
  turn: 2
  colour: venom
  top: venom-5
  direction: clockwise
