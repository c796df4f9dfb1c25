format: 1
title: Stones do not keep a player from going out, and are not scored
packs: [core, cataclysm]
hands:
  - [steel-3]
  - [toxin-2]
  - [stinger-3]
front: [[illumination-stone], [duplication-stone], [repetition-stone]]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-3}
expect: {winners: [1], ending: out, scores: [20, 0, 0]}
