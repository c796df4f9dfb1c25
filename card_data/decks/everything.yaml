format: 1
name: Everything
summary: Every pack and every colour, for a large table that knows the game well.
players: 3-10
packs:
  - core
  - core-extension
  - core-booster
  - apocalypse
  - warzone
  - devastation
  - catastrophe
  - oblivion
  - singularity
  - crisis
  - contagion
  - containment
  - contingency-1
  - coloured-extensions
  - contingency-2
  - doomsday
  - cataclysm
  - field-deck
