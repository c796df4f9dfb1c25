format: 1
title: Drawing until playable goes past a Chaos card
rules: {draw: until-playable}
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, clone, steel-4, poison-2]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, poison-1, clone, steel-4], [toxin-2], [stinger-3]]
  turn: 2
  pile_size: 1
  direction: clockwise
