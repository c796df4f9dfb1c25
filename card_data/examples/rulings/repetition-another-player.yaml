format: 1
title: Repetition makes another player move again, undoing nothing
packs: [core, cataclysm]
hands:
  - [steel-3, venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[], [], [repetition-stone]]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-3}
  - {player: 3, use: repetition-stone, target: 1}
  - {player: 1, draw: true}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3]]
  turn: 2
  top: steel-3
  direction: clockwise
