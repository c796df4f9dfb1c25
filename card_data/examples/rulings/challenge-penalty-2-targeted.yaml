format: 1
title: A wrong challenge of a targeted +2 costs 3 cards
packs: [core, apocalypse, warzone]
hands:
  - [chaos-draw-2-targeted, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4]
moves:
  - {player: 1, play: chaos-draw-2-targeted, target: 2, colour: venom}
  - {player: 2, challenge: true}
expect:
  hands: [[venom-1], [toxin-2, poison-1, poison-2, poison-3], [stinger-3]]
  turn: 3
  colour: venom
  direction: clockwise
