format: 1
title: A card that comes back to its owner sets nothing off
packs: [core, core-extension, singularity]
rules: {unique_effects: true}
hands:
  - [state-of-flux, ove, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: state-of-flux, colour: venom}
expect:
  hands: [[ove, venom-1], [toxin-2], [stinger-3]]
  turn: 2
  colour: venom
  pile_size: 2
  direction: clockwise
