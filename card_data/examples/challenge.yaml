format: 1
title: A bluff is called
about: >-
  The first player could have played the Steel 3, so the Chaos Draw is a bluff. The challenger draws
  nothing, and keeps their turn.
packs: [core]
hands:
  - [chaos-draw-4, steel-3, venom-1]
  - [toxin-5, stinger-6]
  - [venom-5, steel-9]
discards: [steel-7]
pile: [venom-2, toxin-1, toxin-2, toxin-3, steel-1, steel-2, steel-4]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
  - {player: 2, challenge: true}
expect: {hand_sizes: [8, 2, 2], turn: 2, colour: venom}
