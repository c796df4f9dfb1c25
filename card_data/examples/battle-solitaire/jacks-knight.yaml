format: 1
title: Jack's Knight is only Pure Chaos
game: battle-solitaire
packs: [core, oblivion]
hands: [[], [], []]
decks:
  - [venom-9]
  - [toxin-8]
  - [stinger-3]
front: [[jacks-knight], [], []]
grid: [[poison-1], [poison-1], [poison-1], [poison-1], [poison-1], [poison-1]]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: jacks-knight}
expect: {turn: 1, front: [[], [], []], discards: [jacks-knight], direction: clockwise}
