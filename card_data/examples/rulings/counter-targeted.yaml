format: 1
title: A reflected targeted card comes back, and play turns round from its user
packs: [core, apocalypse, warzone]
hands:
  - [chaos-draw-4-targeted, venom-1]
  - [toxin-2]
  - [nou, stinger-3]
  - [venom-4]
discards: [steel-7]
pile: [poison-1, poison-2, poison-3, poison-4, poison-5]
moves:
  - {player: 1, play: chaos-draw-4-targeted, target: 3, colour: venom}
  - {player: 3, play: nou, colour: toxin}
expect:
  hands: [[venom-1, poison-1, poison-2, poison-3, poison-4], [toxin-2], [stinger-3], [venom-4]]
  turn: 4
  direction: anticlockwise
  colour: toxin
