format: 1
title: A Stun bides its time
about: >-
  The Stun does not touch the discards until it acts, so the second player still has to match the
  Steel 7.
packs: [core]
hands:
  - [stun, toxin-8, stinger-1]
  - [steel-2, toxin-5, stinger-6]
  - [steel-4, venom-9]
discards: [steel-7]
pile: [venom-8, toxin-1]
moves:
  - {player: 1, play: stun, target: 3}
  - {player: 2, play: steel-2}
  - {player: 3, colour: venom}
expect: {hand_sizes: [2, 2, 2], turn: 1, colour: venom}
