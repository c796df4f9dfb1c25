format: 1
title: Project Insight gathers every copy of the card it names
hands:
  - [project-insight, venom-1]
  - [stun, stun, toxin-2]
  - [stun, clone, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: project-insight, name: stun, colour: venom}
expect:
  hands: [[venom-1, stun, stun, stun], [toxin-2], [clone, stinger-3]]
  turn: 2
  colour: venom
  direction: clockwise
