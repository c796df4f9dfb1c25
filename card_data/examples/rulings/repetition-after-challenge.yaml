format: 1
title: A player who lost a challenge faces the card again under Repetition
packs: [core, core-extension, cataclysm]
hands:
  - [chaos-draw-4, venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[repetition-stone], [], []]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9,
  carbon-1, carbon-2]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
  - {player: 2, challenge: true}
  - {player: 1, use: repetition-stone, target: 2}
expect:
  hands:
    - [venom-1]
    - [toxin-2, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8,
       poison-9, carbon-1]
    - [stinger-3]
  turn: 3
  colour: venom
  direction: clockwise
