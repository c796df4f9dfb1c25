format: 1
title: A player with no Chaos card puts one card into Roulette
hands:
  - [roulette, venom-1]
  - [venom-1]
  - [venom-1, venom-1]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: roulette, colour: toxin}
expect:
  hands: [[venom-1], [venom-1], [venom-1, venom-1]]
  turn: 2
  colour: toxin
  direction: clockwise
