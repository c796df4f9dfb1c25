format: 1
title: A player emptied in mid-draw wins once Mercy cancels the rest
packs: [core, contingency-1]
hands:
  - [chaos-draw-4, venom-1]
  - [toxin-4]
  - [stinger-3]
discards: [steel-7]
pile: [toxin-6, discard-toxin, mercy, poison-1, poison-2, poison-3, poison-4]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
expect: {hands: [[venom-1], [], [stinger-3]], winners: [2], ending: out}
