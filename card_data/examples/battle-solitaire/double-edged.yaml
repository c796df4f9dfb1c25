format: 1
title: Double Edged picks from the discards, and the cards go under the decks
game: battle-solitaire
hands:
  - [venom-5]
  - [toxin-3, toxin-9]
  - []
decks:
  - [double-edged, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: double-edged, target: 2, cards: [toxin-9]}
  - {player: 2, cards: [venom-5]}
expect:
  hands: [[], [toxin-3], []]
  turn: 1
  decks: [[venom-9, toxin-9], [toxin-8, venom-5], [stinger-3]]
  direction: clockwise
