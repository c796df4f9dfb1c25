format: 1
title: State of Flux leaves out a player with no Chaos card
hands:
  - [state-of-flux, clone, venom-1]
  - [toxin-2]
  - [clone, stun, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: state-of-flux, cards: [clone], colour: venom}
  - {player: 3, cards: [clone]}
expect:
  hands: [[clone, venom-1], [toxin-2], [clone, stun, stinger-3]]
  turn: 2
  colour: venom
  top: state-of-flux
  direction: clockwise
