format: 1
title: A shield that is its player's last card wins
hands:
  - [united-we-fall, venom-1]
  - [nou]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: united-we-fall, colour: venom}
  - {player: 2, play: nou}
expect:
  hands: [[venom-1, poison-3, poison-4], [], [stinger-3, poison-1, poison-2]]
  winners: [2]
  ending: out
