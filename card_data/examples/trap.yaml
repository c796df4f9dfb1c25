format: 1
title: Mercy cuts a draw short
about: The second player owes four cards, but Mercy lies under the first of them. The turn is still missed.
packs: [core]
hands:
  - [chaos-draw-4, venom-3, venom-1]
  - [toxin-5, stinger-6]
  - [venom-5, steel-9]
discards: [steel-7]
pile: [toxin-1, mercy, toxin-2, toxin-3, steel-1, steel-2]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
expect: {hand_sizes: [2, 3, 2], turn: 3, colour: venom}
