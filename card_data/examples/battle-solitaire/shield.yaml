format: 1
title: A shield from the discards sits out a group effect
game: battle-solitaire
hands:
  - []
  - [toxin-5, nou]
  - [toxin-9]
decks:
  - [discard-colour, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: discard-colour, name: toxin}
  - {player: 2, play: nou}
expect: {hands: [[], [toxin-5], []], turn: 1, direction: clockwise}
