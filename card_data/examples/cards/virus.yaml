format: 1
title: Virus makes everybody draw one card, its drawer last
packs: [core, contagion]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, virus, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, poison-1, poison-4], [toxin-2, poison-2], [stinger-3, poison-3]]
  turn: 2
  colour: steel
  pile_size: 2
  direction: clockwise
