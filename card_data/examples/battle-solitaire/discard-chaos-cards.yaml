format: 1
title: Discard Chaos Cards leaves Chaos cards in a deck alone
game: battle-solitaire
hands:
  - []
  - [toxin-5, stun]
  - []
decks:
  - [discard-chaos-cards, venom-9]
  - [clone]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: discard-chaos-cards}
expect:
  hands: [[], [toxin-5], []]
  turn: 1
  decks: [[venom-9], [clone], [stinger-3]]
  direction: clockwise
