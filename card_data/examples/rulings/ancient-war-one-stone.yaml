format: 1
title: The Ancient War takes just one stone
packs: [core, cataclysm]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[], [duplication-stone, illumination-stone], []]
discards: [steel-7]
pile: [poison-1, ancient-war, poison-2]
moves:
  - {player: 1, draw: true, cards: [illumination-stone], option: quick}
expect: {turn: 2, front: [[illumination-stone], [duplication-stone], []], direction: clockwise}
