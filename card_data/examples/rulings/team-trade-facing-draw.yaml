format: 1
title: A player facing a draw may trade for a counter
rules: {team_size: 2}
hands:
  - [chaos-draw-4, venom-1]
  - [toxin-4, toxin-2]
  - [stinger-3]
  - [nou, venom-4]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: chaos-draw-4, colour: venom}
  - {player: 2, option: trade, cards: [toxin-4]}
  - {player: 4, cards: [nou]}
  - {player: 2, play: nou, colour: toxin}
expect:
  hands:
    - [venom-1, poison-1, poison-2, poison-3, poison-4]
    - [toxin-2]
    - [stinger-3]
    - [toxin-4, venom-4]
  turn: 4
  direction: anticlockwise
  colour: toxin
