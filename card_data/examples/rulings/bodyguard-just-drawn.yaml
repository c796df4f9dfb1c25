format: 1
title: The card drawn above the Assassin can be the Bodyguard
packs: [core, doomsday]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [bodyguard, assassin, poison-1]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: bodyguard}
expect: {hands: [[venom-1], [toxin-2], [stinger-3]], turn: 2, removed: [], direction: clockwise}
