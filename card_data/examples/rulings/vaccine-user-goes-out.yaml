format: 1
title: Vaccine ends when its user leaves the game
rules: {match: last-player-standing}
hands:
  - [vaccine]
  - [pure-chaos, toxin-2]
  - [stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: vaccine, colour: venom}
  - {player: 2, play: pure-chaos, colour: toxin}
expect:
  hands: [[], [toxin-2], [stinger-3], [venom-4]]
  turn: 3
  colour: toxin
  front: [[], [], [], []]
  direction: clockwise
