format: 1
title: A group effect goes round in the direction of play
hands:
  - [steel-reverse, venom-1]
  - [toxin-2]
  - [united-we-fall, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7]
moves:
  - {player: 1, play: steel-reverse}
  - {player: 3, play: united-we-fall, colour: venom}
expect:
  hands:
    - [venom-1, poison-3, poison-4]
    - [toxin-2, poison-1, poison-2]
    - [stinger-3, poison-5, poison-6]
  turn: 2
  direction: anticlockwise
  colour: venom
