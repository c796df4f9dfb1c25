format: 1
title: Team mates trade one card for one, and the turn goes on
rules: {team_size: 2}
hands:
  - [venom-5, venom-1]
  - [toxin-2]
  - [steel-4, stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, option: trade, cards: [venom-5]}
  - {player: 3, cards: [steel-4]}
  - {player: 1, play: steel-4}
expect:
  hands: [[venom-1], [toxin-2], [venom-5, stinger-3], [venom-4]]
  turn: 2
  top: steel-4
  direction: clockwise
