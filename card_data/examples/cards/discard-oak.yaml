format: 1
title: Discard Oak clears Oak from every hand
packs: [core, coloured-extensions, contingency-2]
hands:
  - [oak-4, venom-1]
  - [oak-5, oak-skip, toxin-2]
  - [venom-3]
discards: [toxin-7]
pile: [venom-8, discard-oak, venom-9]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, venom-8], [toxin-2], [venom-3]]
  turn: 2
  colour: oak
  top: oak-4
  direction: clockwise
