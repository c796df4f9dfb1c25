format: 1
title: A group discard of a lone knight wins
packs: [core, oblivion]
hands:
  - [discard-chaos-cards, venom-1]
  - [black-knight]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: discard-chaos-cards, colour: venom}
expect: {hands: [[venom-1], [], [stinger-3]], winners: [2], ending: out}
