format: 1
title: Unrestriction allows a knight and a Chaos card in one turn
packs: [core, oblivion, cataclysm]
hands:
  - [black-knight, pure-chaos, venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
front: [[unrestriction-stone], [], [], []]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: unrestriction-stone}
  - {player: 1, use: black-knight, target: [2, 3]}
  - {player: 1, play: pure-chaos, colour: venom}
  - {player: 1, target: 4}
expect:
  hands: [[black-knight, venom-1], [stinger-3], [toxin-2], [venom-4]]
  turn: 2
  removed: [4]
  direction: clockwise
