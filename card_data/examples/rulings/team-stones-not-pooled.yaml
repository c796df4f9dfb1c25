format: 1
title: A team does not pool its stones
packs: [core, cataclysm]
rules: {team_size: 2}
hands:
  - [venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
front:
  - [teleportation-stone, substitution-stone]
  - [duplication-stone]
  - [repetition-stone, illumination-stone, unrestriction-stone]
  - []
discards: [steel-7]
pile: [poison-1, ancient-war, poison-2]
moves:
  - {player: 1, draw: true, target: 2, option: quick}
expect:
  turn: 2
  front:
    - [teleportation-stone, substitution-stone, duplication-stone]
    - []
    - [repetition-stone, illumination-stone, unrestriction-stone]
    - []
  direction: clockwise
