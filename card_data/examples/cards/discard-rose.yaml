format: 1
title: Discard Rose clears Rose from every hand
packs: [core, coloured-extensions, contingency-2]
hands:
  - [rose-4, venom-1]
  - [rose-5, rose-skip, toxin-2]
  - [venom-3]
discards: [toxin-7]
pile: [venom-8, discard-rose, venom-9]
moves:
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, venom-8], [toxin-2], [venom-3]]
  turn: 2
  colour: rose
  top: rose-4
  direction: clockwise
