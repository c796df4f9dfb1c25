format: 1
title: A player who draws one card before Mercy has not gone out
hands:
  - [chaos-draw-4]
  - [nou, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, mercy, poison-2, poison-3, poison-4]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
  - {player: 2, play: nou, colour: toxin}
expect: {hands: [[poison-1], [toxin-2], [stinger-3]], turn: 3, direction: anticlockwise}
