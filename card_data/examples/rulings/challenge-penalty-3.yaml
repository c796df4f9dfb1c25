format: 1
title: A wrong challenge of a +3 costs 4 cards
packs: [core, apocalypse]
hands:
  - [chaos-draw-3, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: chaos-draw-3, colour: venom}
  - {player: 2, challenge: true}
expect:
  hands: [[venom-1], [toxin-2, poison-1, poison-2, poison-3, poison-4], [stinger-3]]
  turn: 3
  colour: venom
  direction: clockwise
