format: 1
title: A Stun waits for its target's turn
game: battle-solitaire
hands: [[], [], []]
decks:
  - [stun, venom-5, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: stun, target: 2}
  - {player: 1, draw: true}
expect: {turn: 3, front: [[], [], []], discards: [stun], direction: clockwise}
