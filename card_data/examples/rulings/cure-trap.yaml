format: 1
title: Cure cancels a Contagion trap for everybody, and the trap leaves the game
packs: [core, contagion, containment]
hands:
  - [venom-1]
  - [toxin-2]
  - [cure, stinger-3]
discards: [steel-7]
pile: [poison-1, epidemic, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 3, play: cure}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3]]
  turn: 2
  gone: [epidemic]
  top: steel-7
  pile_size: 2
  direction: clockwise
