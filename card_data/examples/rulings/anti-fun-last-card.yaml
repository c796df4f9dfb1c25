format: 1
title: A player whose last card was Anti-Fun wins next
hands:
  - [steel-3]
  - [anti-fun]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6]
moves:
  - {player: 1, play: steel-3}
  - {player: 2, play: anti-fun, colour: venom}
expect:
  hands: [[poison-1, poison-2, poison-3, poison-4, poison-5], [], [stinger-3]]
  winners: [2]
  ending: out
