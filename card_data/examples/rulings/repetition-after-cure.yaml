format: 1
title: A player who cured a draw faces it again under Repetition
packs: [core, containment, cataclysm]
hands:
  - [steel-draw-2, venom-1]
  - [cure, toxin-2]
  - [stinger-3]
front: [[repetition-stone], [], []]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: steel-draw-2}
  - {player: 2, play: cure}
  - {player: 1, use: repetition-stone, target: 2}
expect: {hand_sizes: [1, 3, 1], turn: 3, direction: clockwise}
