format: 1
title: Double Edged trades one chosen card each way
hands:
  - [double-edged, venom-5, venom-1]
  - [toxin-2]
  - [clone, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: double-edged, target: 3, cards: [clone], colour: toxin}
  - {player: 3, cards: [venom-5]}
expect:
  hands: [[venom-1, clone], [toxin-2], [stinger-3, venom-5]]
  turn: 2
  colour: toxin
  direction: clockwise
