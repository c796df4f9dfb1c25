format: 1
title: In a team of three the trader chooses the partner
rules: {team_size: 3}
hands:
  - [venom-5, venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
  - [toxin-5]
  - [stinger-6]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, option: trade, target: 5, cards: [venom-5]}
expect:
  hands: [[venom-1, toxin-5], [toxin-2], [stinger-3], [venom-4], [venom-5], [stinger-6]]
  turn: 1
  direction: clockwise
