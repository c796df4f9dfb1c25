format: 1
title: Discard Stinger clears Stinger from every hand
packs: [core, contingency-1]
hands:
  - [stinger-4, venom-1]
  - [stinger-5, stinger-skip, toxin-2]
  - [venom-3]
discards: [toxin-7]
pile: [venom-8, discard-stinger, venom-9]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, venom-8], [toxin-2], [venom-3]]
  turn: 2
  colour: stinger
  top: stinger-4
  direction: clockwise
