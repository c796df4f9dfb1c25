format: 1
title: A player yet to discard can answer a win with Anti-Fun
hands:
  - [discard-chaos-cards, venom-1]
  - [stun]
  - [anti-fun, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6]
moves:
  - {player: 1, play: discard-chaos-cards, colour: venom}
  - {player: 3, play: anti-fun}
expect:
  hands: [[venom-1], [poison-1, poison-2, poison-3, poison-4, poison-5], [stinger-3]]
  turn: 2
  colour: venom
  direction: clockwise
