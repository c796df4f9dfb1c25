format: 1
title: A shielded player gives nothing to Project Insight
hands:
  - [project-insight, venom-1]
  - [not-me, stun, toxin-2]
  - [stun, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: project-insight, name: stun, colour: venom}
  - {player: 2, play: not-me}
expect:
  hands: [[venom-1, stun], [stun, toxin-2], [stinger-3]]
  turn: 2
  colour: venom
  direction: clockwise
