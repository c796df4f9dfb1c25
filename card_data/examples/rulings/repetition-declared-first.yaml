format: 1
title: Repetition may be declared before the turn that it repeats
packs: [core, cataclysm]
hands:
  - [steel-3, toxin-3, venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[repetition-stone], [], []]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: repetition-stone}
  - {player: 1, play: steel-3}
  - {player: 1, play: toxin-3}
expect: {hands: [[venom-1], [toxin-2], [stinger-3]], turn: 2, colour: toxin, direction: clockwise}
