format: 1
title: Project Insight takes only face-up copies
game: battle-solitaire
hands:
  - []
  - [stun, toxin-5]
  - []
decks:
  - [project-insight, venom-9]
  - [toxin-8]
  - [stun]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, draw: true}
  - {player: 1, play: project-insight, name: stun}
expect:
  hands: [[], [toxin-5], []]
  turn: 1
  decks: [[venom-9, stun], [toxin-8], [stun]]
  direction: clockwise
