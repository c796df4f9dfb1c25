format: 1
title: A shield keeps a player's other Chaos cards
hands:
  - [discard-chaos-cards, venom-1]
  - [nou, stun, toxin-2]
  - [clone, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: discard-chaos-cards, colour: venom}
  - {player: 2, play: nou}
expect:
  hands: [[venom-1], [stun, toxin-2], [stinger-3]]
  turn: 2
  colour: venom
  direction: clockwise
