format: 1
title: A response does not use up the next turn's Chaos card
hands:
  - [united-we-fall, venom-1]
  - [nou, pure-chaos, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: united-we-fall, colour: venom}
  - {player: 2, play: nou}
  - {player: 2, play: pure-chaos, colour: toxin}
expect:
  hands: [[venom-1, poison-3, poison-4], [toxin-2], [stinger-3, poison-1, poison-2]]
  turn: 3
  colour: toxin
  direction: clockwise
