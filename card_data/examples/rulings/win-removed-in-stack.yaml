format: 1
title: A player removed before their win check does not win
packs: [core, contagion, doomsday]
hands:
  - [steel-draw-2]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, stinger-targeted, poison-2, assassin, poison-3, poison-3, poison-3]
moves:
  - {player: 1, play: steel-draw-2}
  - {player: 2, target: 1}
expect:
  hands: [[poison-2], [toxin-2, poison-1, poison-3], [stinger-3], [venom-4]]
  turn: 3
  removed: [1]
  direction: clockwise
