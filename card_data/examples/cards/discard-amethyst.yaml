format: 1
title: Discard Amethyst clears Amethyst from every hand
packs: [core, coloured-extensions, contingency-2]
hands:
  - [amethyst-4, venom-1]
  - [amethyst-5, amethyst-skip, toxin-2]
  - [venom-3]
discards: [toxin-7]
pile: [venom-8, discard-amethyst, venom-9]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, venom-8], [toxin-2], [venom-3]]
  turn: 2
  colour: amethyst
  top: amethyst-4
  direction: clockwise
