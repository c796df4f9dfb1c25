format: 1
title: Antibody discards what it can, and may win
packs: [core, containment]
hands:
  - [antibody-5, venom-5, venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: antibody-5}
expect: {hands: [[], [toxin-2], [stinger-3]], winners: [1], ending: out}
