format: 1
title: Discard Venom clears Venom from every hand
packs: [core, contingency-1]
hands:
  - [venom-4, toxin-1]
  - [venom-5, venom-skip, stinger-2]
  - [toxin-3]
discards: [stinger-7]
pile: [toxin-8, discard-venom, toxin-9]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[toxin-1, toxin-8], [stinger-2], [toxin-3]]
  turn: 2
  colour: venom
  top: venom-4
  direction: clockwise
