format: 1
title: The top discard goes up before any card is turned
game: battle-solitaire
hands:
  - [venom-0, venom-1, toxin-9]
  - []
  - []
decks:
  - [venom-5]
  - [toxin-8]
  - [stinger-3]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, option: begin}
expect:
  hands: [[toxin-9], [], []]
  turn: 1
  decks: [[venom-5], [toxin-8], [stinger-3]]
  top_stacks: {venom: 2}
  direction: clockwise
