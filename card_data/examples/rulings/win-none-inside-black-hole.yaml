format: 1
title: Nobody wins while Black Hole has the hands empty
hands:
  - [black-hole]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9,
  carbon-1, carbon-2, carbon-3, carbon-4, carbon-5, carbon-6, carbon-7]
moves:
  - {player: 1, play: black-hole, colour: venom}
expect: {hand_sizes: [5, 5, 5], turn: 2, colour: venom, direction: clockwise}
