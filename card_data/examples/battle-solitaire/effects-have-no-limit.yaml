format: 1
title: Chaos and action cards need no match, and have no limit
game: battle-solitaire
hands: [[], [], []]
decks:
  - [pure-chaos, venom-reverse, pure-chaos-reverse, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: pure-chaos}
  - {player: 1, draw: true}
  - {player: 1, play: venom-reverse}
  - {player: 1, draw: true}
  - {player: 1, play: pure-chaos-reverse}
expect:
  hands: [[], [], []]
  turn: 1
  discards: [pure-chaos-reverse, venom-reverse, pure-chaos, steel-7]
  direction: clockwise
