format: 1
title: A missed move costs the top card of the next player's deck
game: battle-solitaire
hands: [[], [], []]
decks:
  - [venom-0, venom-9]
  - [toxin-8, toxin-9]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true, option: overlook}
  - {player: 2, option: begin}
expect:
  hands: [[toxin-8, venom-0], [], []]
  turn: 2
  decks: [[venom-9], [toxin-9], [stinger-3]]
  top_stacks: {}
  direction: clockwise
