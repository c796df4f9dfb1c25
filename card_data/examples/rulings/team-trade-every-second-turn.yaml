format: 1
title: A team may trade again two team turns later
rules: {team_size: 2}
hands:
  - [venom-5, steel-3, venom-1]
  - [steel-4, steel-8, toxin-2]
  - [steel-5, stinger-4, stinger-3]
  - [steel-6, venom-4]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, option: trade, cards: [venom-5]}
  - {player: 3, cards: [stinger-4]}
  - {player: 1, play: steel-3}
  - {player: 2, play: steel-4}
  - {player: 3, play: steel-5}
  - {player: 4, play: steel-6}
  - {player: 1, option: trade, cards: [venom-1]}
  - {player: 3, cards: [stinger-3]}
expect:
  hands: [[stinger-4, stinger-3], [steel-8, toxin-2], [venom-5, venom-1], [venom-4]]
  turn: 1
  direction: clockwise
