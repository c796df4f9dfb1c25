format: 1
title: The Substitution Stone swaps the hands of two other players
packs: [core, cataclysm]
hands:
  - [venom-1]
  - [toxin-4, toxin-2]
  - [stinger-3]
front: [[substitution-stone], [], []]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: substitution-stone, target: [2, 3]}
expect:
  hands: [[venom-1], [stinger-3], [toxin-4, toxin-2]]
  turn: 1
  colour: steel
  front: [[substitution-stone], [], []]
  direction: clockwise
