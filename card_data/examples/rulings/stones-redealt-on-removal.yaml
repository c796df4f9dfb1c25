format: 1
title: The stones are redealt when a player leaves
packs: [core, doomsday, cataclysm]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
front: [[], [illumination-stone, illumination-stone, illumination-stone], [], []]
discards: [steel-7]
pile: [poison-1, assassin, poison-2]
moves:
  - {player: 1, draw: true}
expect:
  turn: 2
  removed: [1]
  front: [[], [illumination-stone], [illumination-stone], [illumination-stone]]
  direction: clockwise
