format: 1
title: Discard Chaos Cards has the stones redealt
packs: [core, cataclysm]
hands:
  - [discard-chaos-cards, venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[], [illumination-stone, illumination-stone, illumination-stone], []]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: discard-chaos-cards, colour: venom}
expect:
  turn: 2
  front: [[illumination-stone], [illumination-stone], [illumination-stone]]
  discards: [discard-chaos-cards, steel-7]
  direction: clockwise
