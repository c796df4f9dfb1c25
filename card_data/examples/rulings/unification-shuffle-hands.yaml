format: 1
title: Unification cards go into Shuffle Hands with the rest
packs: [core, singularity]
hands:
  - [pure-chaos-shuffle-hands, sol]
  - [sol]
  - [sol]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: pure-chaos-shuffle-hands, colour: venom}
expect: {hands: [[sol], [sol], [sol]], turn: 2, direction: clockwise}
