format: 1
title: Chaos Draw +4 Skip passes over one player and charges the next
hands:
  - [chaos-draw-4-skip, venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: chaos-draw-4-skip, colour: venom}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3, poison-1, poison-2, poison-3, poison-4], [venom-4]]
  turn: 4
  colour: venom
  direction: clockwise
