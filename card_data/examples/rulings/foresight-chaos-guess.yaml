format: 1
title: Chaos is a fair guess for Foresight
hands:
  - [venom-5, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, foresight, clone, poison-2, poison-3, poison-4]
moves:
  - {player: 1, draw: true}
  - {player: 2, name: toxin}
  - {player: 3, name: toxin}
  - {player: 1, name: chaos, cards: [venom-5]}
expect:
  hands: [[venom-1, poison-1], [toxin-2, poison-2], [stinger-3, poison-3]]
  turn: 2
  colour: venom
  pile_size: 3
  direction: clockwise
