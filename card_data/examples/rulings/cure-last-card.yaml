format: 1
title: A player whose last card is Cure wins by it
packs: [core, containment]
hands:
  - [steel-draw-2, venom-1]
  - [cure]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-draw-2}
  - {player: 2, play: cure}
expect: {hands: [[venom-1], [], [stinger-3]], winners: [2], ending: out}
