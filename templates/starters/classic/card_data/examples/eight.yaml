# The engine plays this for the rulebook, and `cardgen check` fails if it no longer holds.
format: 1
title: An eight changes the suit
about: The first player has no heart and no four, so plays an eight and names their own best suit.
packs: [suits]
hands:
  - [spades-8, clubs-3, clubs-king]
  - [clubs-9, hearts-jack, diamonds-5]
  - [diamonds-7, spades-6]
discards: [hearts-4]
pile: [spades-10, hearts-3]
moves:
  - {player: 1, play: spades-8, colour: clubs}
  - {player: 2, play: clubs-9}
expect: {hand_sizes: [2, 2, 2], turn: 3, colour: clubs}
