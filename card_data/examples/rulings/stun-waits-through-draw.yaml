format: 1
title: A turn lost to a draw does not spend a Stun
hands:
  - [steel-draw-2, venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[], [stun], []]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3]
moves:
  - {player: 1, play: steel-draw-2}
expect:
  hands: [[venom-1], [toxin-2, poison-1, poison-2], [stinger-3]]
  turn: 3
  front: [[], [stun], []]
  direction: clockwise
