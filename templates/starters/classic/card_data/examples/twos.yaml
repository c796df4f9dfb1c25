format: 1
title: A two is passed on
about: The third player has no two, and draws for both.
hands:
  - [hearts-draw-2, clubs-3, spades-5]
  - [spades-draw-2, clubs-9, diamonds-5]
  - [diamonds-7, spades-6]
discards: [hearts-4]
pile: [spades-10, hearts-3, clubs-4, clubs-jack, diamonds-9]
moves:
  - {player: 1, play: hearts-draw-2}
  - {player: 2, play: spades-draw-2}
expect: {hand_sizes: [2, 2, 6], turn: 1, colour: spades}
