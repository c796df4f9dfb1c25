format: 1
title: Discard Poison clears Poison from every hand
packs: [core, contingency-1]
hands:
  - [poison-4, venom-1]
  - [poison-5, poison-skip, toxin-2]
  - [venom-3]
discards: [toxin-7]
pile: [venom-8, discard-poison, venom-9]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, venom-8], [toxin-2], [venom-3]]
  turn: 2
  colour: poison
  top: poison-4
  direction: clockwise
