format: 1
title: A traded OVE costs its new holder three cards
packs: [core, singularity]
rules: {team_size: 2, unique_effects: true}
hands:
  - [ove, venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4]
moves:
  - {player: 1, option: trade, cards: [ove]}
expect:
  hands: [[venom-1, stinger-3], [toxin-2], [ove, poison-1, poison-2, poison-3], [venom-4]]
  turn: 1
  direction: clockwise
