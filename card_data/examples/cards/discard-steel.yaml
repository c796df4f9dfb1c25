format: 1
title: Discard Steel clears Steel from every hand
packs: [core, contingency-1]
hands:
  - [steel-4, venom-1]
  - [steel-5, steel-skip, toxin-2]
  - [venom-3]
discards: [toxin-7]
pile: [venom-8, discard-steel, venom-9]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, venom-8], [toxin-2], [venom-3]]
  turn: 2
  colour: steel
  top: steel-4
  direction: clockwise
