format: 1
title: A +10 stacks on a +10
packs: [core, core-extension, devastation]
hands:
  - [chaos-draw-10, venom-1]
  - [chaos-draw-10, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9,
  carbon-1, carbon-2, carbon-3, carbon-4, carbon-5, carbon-6, carbon-7, carbon-8, carbon-9,
  stinger-4, stinger-5, stinger-6]
moves:
  - {player: 1, play: chaos-draw-10, colour: venom}
  - {player: 2, play: chaos-draw-10, colour: toxin}
expect: {hand_sizes: [1, 1, 21], turn: 1, colour: toxin, direction: clockwise}
