format: 1
title: A player emptied by another wins at the end of their own turn
game: battle-solitaire
hands:
  - []
  - []
  - [toxin-5]
decks:
  - [discard-colour, venom-5, venom-9]
  - [toxin-8, toxin-9]
  - []
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: discard-colour, name: toxin}
  - {player: 1, draw: true}
  - {player: 2, draw: true}
  - {player: 3, option: begin}
expect: {winners: [3], ending: out}
