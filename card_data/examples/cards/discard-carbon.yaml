format: 1
title: Discard Carbon clears Carbon from every hand
packs: [core, core-extension, contingency-1]
hands:
  - [carbon-4, venom-1]
  - [carbon-5, carbon-skip, toxin-2]
  - [venom-3]
discards: [toxin-7]
pile: [venom-8, discard-carbon, venom-9]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, venom-8], [toxin-2], [venom-3]]
  turn: 2
  colour: carbon
  top: carbon-4
  direction: clockwise
