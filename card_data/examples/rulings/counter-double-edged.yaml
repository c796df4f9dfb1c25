format: 1
title: A reflected Double Edged lets its target pick first
hands:
  - [double-edged, venom-5, venom-1]
  - [nou, toxin-4, toxin-2]
  - [stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: double-edged, target: 2}
  - {player: 2, play: nou, cards: [venom-5], colour: toxin}
  - {player: 1, cards: [toxin-4]}
expect:
  hands: [[venom-1, toxin-4], [toxin-2, venom-5], [stinger-3], [venom-4]]
  turn: 4
  direction: anticlockwise
  colour: toxin
