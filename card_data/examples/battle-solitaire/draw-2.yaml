format: 1
title: A Draw +2 ends the turn, and the cards go under the deck
game: battle-solitaire
hands: [[], [], []]
decks:
  - [venom-draw-2, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [carbon-1, carbon-2, carbon-3]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: venom-draw-2}
expect:
  hands: [[], [], []]
  turn: 3
  decks: [[venom-9], [toxin-8, carbon-1, carbon-2], [stinger-3]]
  direction: clockwise
