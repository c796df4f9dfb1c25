format: 1
title: Not so fast
about: The first player's hand is empty, but the game is not over until everybody has let it stand.
packs: [core]
hands:
  - [steel-3]
  - [toxin-5, stinger-6]
  - [anti-fun, venom-5, venom-9]
discards: [steel-7]
pile: [toxin-1, toxin-2, toxin-3, steel-1, steel-2, steel-4]
moves:
  - {player: 1, play: steel-3}
  - {player: 3, play: anti-fun, colour: venom}
expect: {hand_sizes: [5, 2, 2], turn: 2, colour: venom, winners: [], ending: null}
