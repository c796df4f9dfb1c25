format: 1
title: A card that fits nowhere goes on its owner's discards and ends the turn
game: battle-solitaire
hands: [[], [], []]
decks:
  - [venom-5, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-5], [], []]
  turn: 2
  decks: [[venom-9], [toxin-8], [stinger-3]]
  direction: clockwise
