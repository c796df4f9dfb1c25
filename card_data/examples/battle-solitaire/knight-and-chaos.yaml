format: 1
title: A knight's effect does not limit Chaos cards
game: battle-solitaire
packs: [core, oblivion]
hands: [[], [], []]
decks:
  - [pure-chaos, venom-9]
  - [toxin-8]
  - [stinger-3]
front: [[black-knight], [], []]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: black-knight, target: [2, 3]}
  - {player: 1, draw: true}
  - {player: 1, play: pure-chaos}
expect:
  turn: 1
  decks: [[venom-9], [stinger-3], [toxin-8]]
  discards: [pure-chaos]
  direction: clockwise
