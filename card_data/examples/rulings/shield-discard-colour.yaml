format: 1
title: A shield keeps its player's cards, and the user picks the colour
hands:
  - [discard-colour, stinger-5, venom-1]
  - [nou, stinger-6, toxin-2]
  - [stinger-8, venom-9]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: discard-colour, name: stinger, colour: venom}
  - {player: 2, play: nou}
expect:
  hands: [[venom-1], [stinger-6, toxin-2], [venom-9]]
  turn: 2
  colour: venom
  direction: clockwise
