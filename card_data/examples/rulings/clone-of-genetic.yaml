format: 1
title: A Clone of Genetic Manipulation names a card and pays for it
hands:
  - [genetic-manipulation, venom-1]
  - [clone, toxin-2]
  - [stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3]
moves:
  - {player: 1, play: genetic-manipulation, name: pure-chaos, colour: venom}
  - {player: 2, play: clone, name: pure-chaos-skip, colour: toxin}
expect:
  hands: [[venom-1, poison-1], [toxin-2, poison-2], [stinger-3], [venom-4]]
  turn: 4
  colour: toxin
  direction: clockwise
