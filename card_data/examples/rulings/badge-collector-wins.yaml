format: 1
title: Badge Collector can shed a whole hand and win
hands:
  - [badge-collector, venom-5, toxin-6, stinger-8]
  - [toxin-2]
  - [stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: badge-collector, cards: [venom-5, toxin-6, stinger-8], colour: toxin}
expect: {hands: [[], [toxin-2], [stinger-3]], winners: [1], ending: out}
