format: 1
title: A Stun on the thief fires on the stolen turn
hands:
  - [steal-turn, venom-1]
  - [stun, toxin-2]
  - [stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steal-turn, target: 3}
  - {player: 2, play: stun, target: 1}
  - {player: 3, colour: venom}
  - {player: 1, colour: toxin}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3], [venom-4]]
  turn: 4
  colour: toxin
  front: [[], [], [], []]
  discards: [stun, steal-turn, steel-7]
  direction: clockwise
