format: 1
title: Mercy ends drawing until playable
rules: {draw: until-playable}
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, mercy, poison-3, steel-4]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, poison-1, poison-2], [toxin-2], [stinger-3]]
  turn: 2
  pile_size: 3
  direction: clockwise
