format: 1
title: Substitution can take another player's hand, to play from
packs: [core, cataclysm]
hands:
  - [venom-5, venom-1]
  - [steel-2, toxin-2]
  - [stinger-3]
front: [[substitution-stone], [], []]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: substitution-stone, target: 2}
  - {player: 1, play: steel-2}
expect:
  hands: [[toxin-2], [venom-5, venom-1], [stinger-3]]
  turn: 2
  colour: steel
  direction: clockwise
