format: 1
title: A player keeps turning up cards while they can place them
game: battle-solitaire
hands: [[], [], []]
decks:
  - [venom-0, venom-1, venom-5, venom-9]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, draw: true}
  - {player: 1, draw: true}
expect:
  hands: [[venom-5], [], []]
  turn: 2
  decks: [[venom-9], [toxin-8], [stinger-3]]
  top_stacks: {venom: 2}
  direction: clockwise
