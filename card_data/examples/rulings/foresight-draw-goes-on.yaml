format: 1
title: The card shown for Foresight is not drawn
hands:
  - [steel-draw-2, venom-1]
  - [toxin-4, toxin-2]
  - [stinger-4, stinger-3]
discards: [steel-7]
pile: [poison-1, foresight, venom-9, poison-2, poison-3, poison-4]
moves:
  - {player: 1, play: steel-draw-2}
  - {player: 3, name: venom, cards: [stinger-4]}
  - {player: 1, name: steel}
  - {player: 2, name: venom, cards: [toxin-4]}
expect:
  hands: [[venom-1, poison-2], [toxin-2, poison-1, poison-3], [stinger-3]]
  turn: 3
  colour: toxin
  pile_size: 3
  direction: clockwise
