format: 1
title: The pile keeps its order through a search
packs: [core, oblivion]
hands:
  - [steel-draw-2, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, call-to-arms, black-knight, poison-2, poison-3, poison-4]
moves:
  - {player: 1, play: steel-draw-2}
  - {player: 2, name: black-knight, target: 3}
expect:
  hands: [[venom-1], [toxin-2, poison-1, poison-2], [stinger-3, black-knight]]
  turn: 3
  pile_size: 3
  direction: clockwise
