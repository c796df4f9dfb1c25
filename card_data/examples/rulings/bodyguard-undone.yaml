format: 1
title: King's Knight undoes a Bodyguard, and the Assassin strikes
packs: [core, oblivion, doomsday]
hands:
  - [bodyguard, venom-1]
  - [toxin-2]
  - [kings-knight, stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, assassin, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: bodyguard}
  - {player: 3, use: kings-knight}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [kings-knight, stinger-3], [venom-4]]
  turn: 2
  removed: [1]
  direction: clockwise
