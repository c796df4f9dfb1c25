format: 1
title: The top discard must attack before a card is turned up
game: battle-solitaire
hands:
  - [venom-5, toxin-9]
  - [venom-6]
  - []
decks:
  - [stinger-7]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, option: begin}
expect:
  hands: [[toxin-9], [venom-5, venom-6], []]
  turn: 1
  decks: [[stinger-7], [toxin-8], [stinger-3]]
  direction: clockwise
