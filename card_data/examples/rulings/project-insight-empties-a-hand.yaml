format: 1
title: A player who gives their last card to Project Insight wins
hands:
  - [project-insight, venom-1]
  - [stun]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: project-insight, name: stun, colour: venom}
expect: {hands: [[venom-1, stun], [], [stinger-3]], winners: [2], ending: out}
