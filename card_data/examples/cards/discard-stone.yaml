format: 1
title: Discard Stone clears Stone from every hand
packs: [core, coloured-extensions, contingency-2]
hands:
  - [stone-4, venom-1]
  - [stone-5, stone-skip, toxin-2]
  - [venom-3]
discards: [toxin-7]
pile: [venom-8, discard-stone, venom-9]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, venom-8], [toxin-2], [venom-3]]
  turn: 2
  colour: stone
  top: stone-4
  direction: clockwise
