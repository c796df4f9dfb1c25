format: 1
title: A Skip in a stolen turn skips the player after the victim
hands:
  - [steal-turn, venom-skip, venom-1]
  - [steel-2, toxin-2]
  - [stinger-3]
  - [venom-4]
  - [toxin-5]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steal-turn, target: 3}
  - {player: 2, play: steel-2}
  - {player: 3, colour: venom}
  - {player: 1, play: venom-skip}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3], [venom-4], [toxin-5]]
  turn: 5
  colour: venom
  direction: clockwise
