format: 1
title: Elixir counts both piles
game: battle-solitaire
packs: [core, core-extension, containment]
hands:
  - [venom-5, toxin-9, stinger-7]
  - []
  - []
decks:
  - [venom-draw-2, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [carbon-1, elixir, carbon-2, carbon-3, carbon-4, carbon-5, carbon-6, carbon-7]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: venom-draw-2}
  - {player: 1, cards: [toxin-9]}
expect:
  hands: [[venom-5, stinger-7], [], []]
  turn: 3
  hand_sizes: [3, 4, 3]
  direction: clockwise
