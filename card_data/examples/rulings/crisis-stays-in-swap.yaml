format: 1
title: A Crisis does not travel with a hand
packs: [core, core-extension, crisis]
hands:
  - [paradigm-shift, venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[crisis], [], []]
discards: [steel-7]
pile: [poison-1, crisis]
moves:
  - {player: 1, play: paradigm-shift, colour: venom}
expect:
  hands: [[stinger-3], [venom-1], [toxin-2]]
  turn: 2
  front: [[crisis], [], []]
  direction: clockwise
