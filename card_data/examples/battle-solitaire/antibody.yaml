format: 1
title: Antibody cannot reach into the deck
game: battle-solitaire
packs: [core, containment]
hands:
  - [venom-5]
  - []
  - []
decks:
  - [antibody-3, venom-9, venom-8]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: antibody-3}
expect:
  hands: [[], [], []]
  turn: 1
  decks: [[venom-9, venom-8], [toxin-8], [stinger-3]]
  direction: clockwise
