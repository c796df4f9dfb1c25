format: 1
title: RSE trades a card, and its user still plays
packs: [core, singularity]
hands:
  - [rse, venom-5, venom-1]
  - [steel-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: rse, target: 2, cards: [venom-5]}
  - {player: 1, play: steel-2}
expect:
  hands: [[rse, venom-1], [venom-5], [stinger-3]]
  turn: 2
  colour: steel
  top: steel-2
  direction: clockwise
