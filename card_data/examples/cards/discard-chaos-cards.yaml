format: 1
title: Discard Chaos Cards leaves only coloured cards
hands:
  - [discard-chaos-cards, clone, venom-1]
  - [stun, toxin-2]
  - [chaos-draw-4, steel-skip, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: discard-chaos-cards, colour: venom}
expect:
  hands: [[venom-1], [toxin-2], [steel-skip, stinger-3]]
  turn: 2
  colour: venom
  discards: [discard-chaos-cards, clone, chaos-draw-4, stun, steel-7]
  direction: clockwise
