format: 1
title: A reflected Pure Chaos Skip skips its user
hands:
  - [pure-chaos-skip, venom-1]
  - [nou, toxin-2]
  - [stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: pure-chaos-skip, colour: venom}
  - {player: 2, play: nou, colour: toxin}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3], [venom-4]]
  turn: 4
  direction: anticlockwise
  colour: toxin
