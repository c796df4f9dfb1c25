format: 1
title: Vaccine stops a trap, then ends on its user's next turn
hands:
  - [vaccine, venom-1]
  - [toxin-2]
  - [venom-6, stinger-3]
discards: [steel-7]
pile: [poison-1, poison, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: vaccine, colour: venom}
  - {player: 2, draw: true}
  - {player: 3, play: venom-6}
expect:
  hands: [[venom-1], [toxin-2, poison-1], [stinger-3]]
  turn: 1
  colour: venom
  discards: [vaccine, venom-6, steel-7]
  front: [[], [], []]
  pile_size: 5
  direction: clockwise
