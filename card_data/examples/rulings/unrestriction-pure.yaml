format: 1
title: Unrestriction lets any Chaos card be played pure
packs: [core, cataclysm]
hands:
  - [chaos-draw-4, venom-1]
  - [toxin-2]
  - [stinger-3]
  - [venom-4]
front: [[unrestriction-stone], [], [], []]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, use: unrestriction-stone}
  - {player: 1, play: chaos-draw-4, pure: true, colour: venom}
  - {player: 1, target: 4}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3], [venom-4]]
  turn: 2
  colour: venom
  removed: [4]
  direction: clockwise
