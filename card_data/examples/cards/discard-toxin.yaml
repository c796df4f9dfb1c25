format: 1
title: Discard Toxin clears Toxin from every hand
packs: [core, contingency-1]
hands:
  - [toxin-4, venom-1]
  - [toxin-5, toxin-skip, stinger-2]
  - [venom-3]
discards: [stinger-7]
pile: [venom-8, discard-toxin, venom-9]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, venom-8], [stinger-2], [venom-3]]
  turn: 2
  colour: toxin
  top: toxin-4
  direction: clockwise
