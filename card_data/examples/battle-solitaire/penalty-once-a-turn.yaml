format: 1
title: Two missed moves in one turn cost one card
game: battle-solitaire
hands:
  - [venom-0]
  - []
  - []
decks:
  - [toxin-0, venom-9]
  - [toxin-8, toxin-9]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, option: [begin, overlook]}
  - {player: 1, draw: true}
  - {player: 2, option: begin}
expect:
  hands: [[toxin-8, toxin-0, venom-0], [], []]
  turn: 2
  decks: [[venom-9], [toxin-9], [stinger-3]]
  direction: clockwise
