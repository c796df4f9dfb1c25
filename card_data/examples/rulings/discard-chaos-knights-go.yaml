format: 1
title: Discard Chaos Cards takes knights and leaves Unification cards
packs: [core, oblivion, singularity]
hands:
  - [discard-chaos-cards, venom-1]
  - [kings-knight, sol, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: discard-chaos-cards, colour: venom}
expect:
  hands: [[venom-1], [sol, toxin-2], [stinger-3]]
  turn: 2
  discards: [discard-chaos-cards, kings-knight, steel-7]
  direction: clockwise
