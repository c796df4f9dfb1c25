format: 1
title: Reverse acts at once, and the turn goes on
game: battle-solitaire
hands: [[], [], []]
decks:
  - [venom-reverse, venom-5, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: venom-reverse}
  - {player: 1, draw: true}
expect: {hands: [[venom-5], [], []], turn: 3, direction: anticlockwise}
