format: 1
title: A removed player is neither charged nor drawn in
hands:
  - [steel-draw-2, venom-1]
  - [toxin-2]
  - [united-we-fall, stinger-3]
  - [venom-4]
  - [toxin-5]
removed: [2]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3]
moves:
  - {player: 1, play: steel-draw-2}
expect:
  hands:
    - [venom-1]
    - [toxin-2]
    - [united-we-fall, stinger-3, poison-1, poison-2]
    - [venom-4]
    - [toxin-5]
  turn: 4
  direction: clockwise
