format: 1
title: A trap beneath the Assassin fires if a Bodyguard lets the draw go on
packs: [core, doomsday]
hands:
  - [steel-draw-2, venom-1]
  - [bodyguard, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, assassin, mercy, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: steel-draw-2}
  - {player: 2, play: bodyguard}
expect:
  hands: [[venom-1], [toxin-2, poison-1], [stinger-3]]
  turn: 3
  removed: []
  pile_size: 7
  direction: clockwise
