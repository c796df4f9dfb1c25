format: 1
title: An action card on top of the discards can be played later
game: battle-solitaire
hands:
  - [venom-skip]
  - []
  - []
decks:
  - [venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: venom-skip}
expect: {hands: [[], [], []], turn: 3, discards: [venom-skip], direction: clockwise}
