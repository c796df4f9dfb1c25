format: 1
title: A Slap that leaves two players in the game is set aside as well
packs: [core, doomsday]
hands:
  - [slap, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, assassin, poison-2]
moves:
  - {player: 1, play: slap, colour: venom}
  - {player: 3, option: slow}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3, poison-1]]
  turn: 2
  removed: [3]
  gone: [slap]
  direction: clockwise
