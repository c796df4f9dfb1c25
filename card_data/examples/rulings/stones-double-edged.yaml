format: 1
title: Double Edged can trade stones instead of cards
packs: [core, core-extension, cataclysm]
hands:
  - [double-edged, venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[illumination-stone], [duplication-stone], []]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: double-edged, target: 2, colour: venom, option: relics}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 2
  front: [[duplication-stone], [illumination-stone], []]
  direction: clockwise
