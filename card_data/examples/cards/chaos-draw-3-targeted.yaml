format: 1
title: A targeted +3 charges the chosen player, and play goes on from them
packs: [core, apocalypse, warzone]
hands:
  - [chaos-draw-3-targeted, venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4]
moves:
  - {player: 1, play: chaos-draw-3-targeted, target: 4, colour: venom}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3], [venom-4, poison-1, poison-2, poison-3]]
  turn: 1
  colour: venom
  direction: clockwise
