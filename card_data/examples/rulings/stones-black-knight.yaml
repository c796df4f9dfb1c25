format: 1
title: Black Knight can swap stones instead of hands
packs: [core, oblivion, cataclysm]
hands:
  - [black-knight, venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[illumination-stone], [duplication-stone, repetition-stone], []]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: black-knight, target: 2, option: relics}
expect:
  hands: [[black-knight, venom-1], [toxin-2], [stinger-3]]
  turn: 1
  front: [[duplication-stone, repetition-stone], [illumination-stone], []]
  direction: clockwise
