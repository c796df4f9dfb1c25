format: 1
title: A first round
about: >-
  The first player matches the colour, and the second the number. The third has no match and draws
  a card, which happens to fit.
packs: [core]
hands:
  - [steel-3, toxin-8, stinger-1]
  - [venom-3, toxin-5, stinger-6]
  - [toxin-2, stinger-9]
discards: [steel-7]
pile: [venom-8, toxin-1]
moves:
  - {player: 1, play: steel-3}
  - {player: 2, play: venom-3}
  - {player: 3, draw: true}
  - {player: 3, play: venom-8}
expect: {hand_sizes: [2, 2, 2], turn: 1, colour: venom}
