format: 1
title: Steal Turn lets its user play in the victim's place
hands:
  - [steal-turn, venom-5, venom-1]
  - [steel-2, toxin-2]
  - [stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steal-turn, target: 3}
  - {player: 2, play: steel-2}
  - {player: 3, colour: venom}
  - {player: 1, play: venom-5}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3], [venom-4]]
  turn: 4
  colour: venom
  discards: [venom-5, steal-turn, steel-2, steel-7]
  direction: clockwise
