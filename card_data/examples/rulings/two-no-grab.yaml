format: 1
title: "Two players from the start: three stones bring no grab"
packs: [core, cataclysm]
hands:
  - [steel-3, venom-1]
  - [toxin-2]
front: [[teleportation-stone, substitution-stone, duplication-stone], [illumination-stone]]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: steel-3}
expect:
  turn: 2
  front: [[teleportation-stone, substitution-stone, duplication-stone], [illumination-stone]]
  direction: clockwise
