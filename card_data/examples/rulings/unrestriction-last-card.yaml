format: 1
title: Unrestriction lets Cyclone's kind be played pure, and last
packs: [core, core-extension, cataclysm]
hands:
  - [paradigm-shift]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
front: [[unrestriction-stone], [], [], []]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: unrestriction-stone}
  - {player: 1, play: paradigm-shift, pure: true, colour: venom}
expect: {hands: [[], [toxin-2], [stinger-3], [venom-4]], winners: [1], ending: out, removed: []}
