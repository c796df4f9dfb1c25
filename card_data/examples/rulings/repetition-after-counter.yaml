format: 1
title: After a counter, Repetition repeats the draw card before it
packs: [core, cataclysm]
hands:
  - [chaos-draw-4, venom-1]
  - [nou, toxin-2]
  - [stinger-3]
front: [[], [repetition-stone], []]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
  - {player: 2, play: nou, colour: toxin}
  - {player: 2, use: repetition-stone, target: 1}
expect:
  hands:
    - [venom-1, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8]
    - [toxin-2]
    - [stinger-3]
  turn: 3
  direction: anticlockwise
  colour: toxin
