format: 1
title: A spent trap goes back below the top card, and fires again
packs: [core, contagion]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, stinger-self, poison-2, poison-3]
moves:
  - {player: 1, draw: true}
  - {player: 2, draw: true}
expect: {winners: [3], ending: exhausted, hand_sizes: [3, 2, 1]}
