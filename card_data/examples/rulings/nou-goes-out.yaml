format: 1
title: A last Nou wins once the draw is made
hands:
  - [chaos-draw-4, venom-1]
  - [nou]
  - [anti-fun, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
  - {player: 2, play: nou, colour: toxin}
expect:
  hands: [[venom-1, poison-1, poison-2, poison-3, poison-4], [], [anti-fun, stinger-3]]
  winners: [2]
  ending: out
