format: 1
title: "Last player standing: the game goes on after somebody is out"
rules: {match: last-player-standing}
hands:
  - [steel-3]
  - [steel-4, toxin-2]
  - [steel-5, stinger-3]
  - [steel-draw-2, venom-4]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3]
moves:
  - {player: 1, play: steel-3}
  - {player: 2, play: steel-4}
  - {player: 3, play: steel-5}
  - {player: 4, play: steel-draw-2}
expect:
  hands: [[], [toxin-2, poison-1, poison-2], [stinger-3], [venom-4]]
  turn: 3
  direction: clockwise
