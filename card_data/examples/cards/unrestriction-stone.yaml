format: 1
title: The Unrestriction Stone allows two Chaos cards, then removes a player
packs: [core, cataclysm]
hands:
  - [pure-chaos, elegant-generosity, toxin-4, venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
front: [[unrestriction-stone], [], [], []]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: unrestriction-stone}
  - {player: 1, play: pure-chaos, colour: toxin}
  - {player: 1, play: elegant-generosity, cards: [toxin-4], colour: venom}
  - {player: 1, target: 3}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3], [venom-4]]
  turn: 2
  colour: venom
  removed: [3]
  direction: clockwise
