format: 1
title: Another player may trade a Bodyguard for a card
packs: [core, doomsday]
hands:
  - [clone, venom-1]
  - [toxin-2]
  - [bodyguard, stinger-3]
discards: [steel-7]
pile: [poison-1, assassin, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 3, option: sell}
  - {player: 1, cards: [clone]}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3, clone]]
  turn: 2
  removed: []
  direction: clockwise
