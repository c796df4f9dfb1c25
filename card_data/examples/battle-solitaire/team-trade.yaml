format: 1
title: Team mates trade face-up cards, which go under their decks
game: battle-solitaire
rules: {team_size: 2}
hands:
  - [venom-5]
  - []
  - [stinger-7]
  - []
decks:
  - [venom-9]
  - [toxin-8]
  - [stinger-3]
  - [toxin-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, option: trade, cards: [venom-5]}
  - {player: 3, cards: [stinger-7]}
expect:
  hands: [[], [], [], []]
  turn: 1
  decks: [[venom-9, stinger-7], [toxin-8], [stinger-3, venom-5], [toxin-3]]
  direction: clockwise
