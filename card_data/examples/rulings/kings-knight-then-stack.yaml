format: 1
title: The attacker may still stack after King's Knight
packs: [core, oblivion]
hands:
  - [steel-draw-2, toxin-draw-2, venom-1]
  - [kings-knight, toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: steel-draw-2}
  - {player: 2, use: kings-knight}
  - {player: 1, play: toxin-draw-2}
expect:
  hands: [[venom-1], [kings-knight, toxin-2], [stinger-3, poison-1, poison-2, poison-3, poison-4]]
  turn: 2
  direction: anticlockwise
  colour: toxin
