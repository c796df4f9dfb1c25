format: 1
title: A last Chaos Draw is no bluff, so its challenger pays and the win stands
hands:
  - [chaos-draw-4]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
  - {player: 2, challenge: true}
expect:
  hands: [[], [toxin-2, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6], [stinger-3]]
  winners: [1]
  ending: out
