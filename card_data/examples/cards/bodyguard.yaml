format: 1
title: Bodyguard saves its holder from the Assassin
packs: [core, doomsday]
hands:
  - [bodyguard, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, assassin, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: bodyguard}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3]]
  turn: 2
  colour: steel
  removed: []
  top: steel-7
  pile_size: 3
  direction: clockwise
