format: 1
title: State of Flux pools only face-up Chaos cards
game: battle-solitaire
hands:
  - []
  - [toxin-5, stun]
  - []
decks:
  - [state-of-flux, venom-9]
  - [toxin-8]
  - [clone]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: state-of-flux}
expect:
  hands: [[], [toxin-5], []]
  turn: 1
  decks: [[venom-9], [toxin-8, stun], [clone]]
  direction: clockwise
