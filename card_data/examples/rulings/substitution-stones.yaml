format: 1
title: Substitution can swap whole sets of stones
packs: [core, cataclysm]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[substitution-stone], [duplication-stone, repetition-stone], [illumination-stone]]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: substitution-stone, target: [2, 3], option: relics}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 1
  front: [[substitution-stone], [illumination-stone], [duplication-stone, repetition-stone]]
  direction: clockwise
