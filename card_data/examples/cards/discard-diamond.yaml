format: 1
title: Discard Diamond clears Diamond from every hand
packs: [core, coloured-extensions, contingency-2]
hands:
  - [diamond-4, venom-1]
  - [diamond-5, diamond-skip, toxin-2]
  - [venom-3]
discards: [toxin-7]
pile: [venom-8, discard-diamond, venom-9]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, venom-8], [toxin-2], [venom-3]]
  turn: 2
  colour: diamond
  top: diamond-4
  direction: clockwise
