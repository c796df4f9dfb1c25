format: 1
title: In a group discard another player can go out before the user
hands:
  - [discard-colour, stinger-4]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: discard-colour, name: stinger, colour: venom}
expect: {winners: [3], ending: out}
