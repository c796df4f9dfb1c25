format: 1
title: Badge Collector sheds from the face-up discards
game: battle-solitaire
hands:
  - [venom-5, toxin-9, stinger-7]
  - []
  - []
decks:
  - [badge-collector, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: badge-collector}
expect:
  hands: [[], [], []]
  turn: 1
  decks: [[venom-9], [toxin-8], [stinger-3]]
  direction: clockwise
