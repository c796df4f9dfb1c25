format: 1
title: Discard Redwood clears Redwood from every hand
packs: [core, coloured-extensions, contingency-2]
hands:
  - [redwood-4, venom-1]
  - [redwood-5, redwood-skip, toxin-2]
  - [venom-3]
discards: [toxin-7]
pile: [venom-8, discard-redwood, venom-9]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, venom-8], [toxin-2], [venom-3]]
  turn: 2
  colour: redwood
  top: redwood-4
  direction: clockwise
