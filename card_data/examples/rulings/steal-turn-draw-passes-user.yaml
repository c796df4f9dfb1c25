format: 1
title: A draw card in a stolen turn passes over its own user
hands:
  - [steal-turn, venom-draw-2, venom-1]
  - [steel-2, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3]
moves:
  - {player: 1, play: steal-turn, target: 3}
  - {player: 2, play: steel-2}
  - {player: 3, colour: venom}
  - {player: 1, play: venom-draw-2}
expect:
  hands: [[venom-1], [toxin-2, poison-1, poison-2], [stinger-3]]
  turn: 3
  colour: venom
  direction: clockwise
