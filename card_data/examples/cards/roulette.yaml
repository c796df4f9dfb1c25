format: 1
title: Roulette gives each player back as many cards as they put in
hands:
  - [roulette, clone, venom-5, venom-1]
  - [stun, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: roulette, colour: venom}
expect: {hand_sizes: [3, 2, 1], turn: 2, colour: venom, top: roulette, direction: clockwise}
