format: 1
title: A buried card answers
about: >-
  The second player stacks a Draw +2 from under their top face-up discard. The four cards go under
  the third player's deck.
game: battle-solitaire
packs: [core]
hands:
  - [venom-9]
  - [stinger-5, toxin-draw-2]
  - [toxin-7]
decks:
  - [steel-draw-2, steel-9]
  - [venom-2]
  - [stinger-1]
grid: [[steel-8], [toxin-2], [venom-3], [stinger-3], [steel-4], [venom-8]]
pile: [toxin-1, toxin-3, steel-1, steel-2, steel-3]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: steel-draw-2}
  - {player: 2, play: toxin-draw-2}
expect: {hand_sizes: [2, 2, 6], turn: 1}
