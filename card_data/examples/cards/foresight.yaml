format: 1
title: Foresight rewards a right guess and punishes wrong ones
hands:
  - [venom-1]
  - [stinger-8, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, foresight, toxin-9, poison-2, poison-3, poison-4]
moves:
  - {player: 1, draw: true}
  - {player: 2, name: toxin, cards: [stinger-8]}
  - {player: 3, name: venom}
  - {player: 1, name: steel}
expect:
  hands: [[venom-1, poison-1, poison-3], [toxin-2], [stinger-3, poison-2]]
  turn: 2
  colour: stinger
  top: stinger-8
  pile_size: 3
  direction: clockwise
