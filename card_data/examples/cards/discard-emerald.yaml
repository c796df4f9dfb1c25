format: 1
title: Discard Emerald clears Emerald from every hand
packs: [core, coloured-extensions, contingency-2]
hands:
  - [emerald-4, venom-1]
  - [emerald-5, emerald-skip, toxin-2]
  - [venom-3]
discards: [toxin-7]
pile: [venom-8, discard-emerald, venom-9]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, venom-8], [toxin-2], [venom-3]]
  turn: 2
  colour: emerald
  top: emerald-4
  direction: clockwise
