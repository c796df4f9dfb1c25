format: 1
title: Paradigm Shift can pass stones instead of hands
packs: [core, core-extension, cataclysm]
hands:
  - [paradigm-shift, venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[illumination-stone], [duplication-stone], []]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: paradigm-shift, colour: venom, option: relics}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 2
  front: [[], [illumination-stone], [duplication-stone]]
  direction: clockwise
