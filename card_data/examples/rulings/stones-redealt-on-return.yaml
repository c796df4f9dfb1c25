format: 1
title: The stones are redealt when a player returns
packs: [core, doomsday, cataclysm]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
front: [[], [illumination-stone, illumination-stone], [illumination-stone, illumination-stone], []]
removed: [4]
discards: [steel-7]
pile: [poison-1, resurrection, poison-2]
moves:
  - {player: 1, draw: true}
expect:
  turn: 2
  removed: []
  front: [[illumination-stone], [illumination-stone], [illumination-stone], [illumination-stone]]
  direction: clockwise
