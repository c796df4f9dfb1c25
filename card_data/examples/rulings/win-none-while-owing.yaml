format: 1
title: A player emptied by a trap in mid-draw does not win
packs: [core, contingency-1]
hands:
  - [chaos-draw-4, venom-1]
  - [toxin-4]
  - [stinger-3]
discards: [stinger-7]
pile: [toxin-6, discard-toxin, poison-1, poison-2, poison-3, poison-4]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
expect:
  hands: [[venom-1], [poison-1, poison-2, poison-3], [stinger-3]]
  turn: 3
  colour: toxin
  direction: clockwise
