format: 1
title: Discard Colour reaches only the face-up discards
game: battle-solitaire
hands:
  - []
  - [toxin-5, stinger-7]
  - [toxin-9]
decks:
  - [discard-colour, toxin-3]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: discard-colour, name: toxin}
expect:
  hands: [[], [stinger-7], []]
  turn: 1
  decks: [[toxin-3], [toxin-8], [stinger-3]]
  direction: clockwise
