format: 1
title: Under Vaccine a Chaos card can only be kept
game: battle-solitaire
hands: [[], [], []]
decks:
  - [vaccine, venom-5, venom-9]
  - [chaos-draw-4, toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: vaccine}
  - {player: 1, draw: true}
  - {player: 2, draw: true}
expect:
  hands: [[venom-5], [chaos-draw-4], []]
  turn: 3
  front: [[vaccine], [], []]
  direction: clockwise
