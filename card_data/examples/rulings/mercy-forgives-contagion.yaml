format: 1
title: Mercy cancels the five that its user still owes for Contagion
packs: [core, core-extension, contagion]
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, contagion, poison-2, stinger-targeted, poison-3, mercy, poison-4, poison-5,
  poison-6, poison-7, poison-8, poison-9, carbon-1, carbon-2, carbon-3, carbon-4]
moves:
  - {player: 1, draw: true}
  - {player: 2, target: 1}
expect:
  hands:
    - [venom-1, poison-1, poison-3]
    - [toxin-2, poison-2, poison-4]
    - [stinger-3, poison-5, poison-6]
  turn: 2
  direction: clockwise
