format: 1
title: A scavenged card goes under the deck
game: battle-solitaire
hands: [[], [], []]
decks:
  - [scavenger, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
discards: [chaos-draw-4]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: scavenger, cards: [chaos-draw-4]}
expect: {turn: 1, decks: [[venom-9, chaos-draw-4], [toxin-8], [stinger-3]], direction: clockwise}
