format: 1
title: When the main pile runs out, both piles count towards the fewest
game: battle-solitaire
hands:
  - [venom-5, venom-5]
  - []
  - [stinger-7]
decks:
  - [venom-draw-2, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [carbon-1]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: venom-draw-2}
expect: {winners: [3], ending: exhausted}
