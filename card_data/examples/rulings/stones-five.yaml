format: 1
title: Five stones allow a second stone in the extra turn
packs: [core, cataclysm]
hands:
  - [steel-3, toxin-3, venom-1]
  - [toxin-2]
  - [stinger-3]
front:
  - [teleportation-stone, substitution-stone, illumination-stone, duplication-stone,
     repetition-stone]
  - []
  - []
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: illumination-stone}
  - {player: 1, play: steel-3}
  - {player: 1, option: extra-turn}
  - {player: 1, use: substitution-stone, target: [2, 3]}
  - {player: 1, play: toxin-3}
expect:
  hands: [[venom-1, poison-1], [stinger-3], [toxin-2]]
  turn: 2
  colour: toxin
  direction: clockwise
