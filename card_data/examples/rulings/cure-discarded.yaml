format: 1
title: Cure and Bodyguard go into the pile when an effect discards them
packs: [core, containment, doomsday]
hands:
  - [discard-chaos-cards, venom-1]
  - [cure, toxin-2]
  - [bodyguard, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: discard-chaos-cards, colour: venom}
expect:
  hands: [[venom-1], [toxin-2], [stinger-3]]
  turn: 2
  discards: [discard-chaos-cards, steel-7]
  pile_size: 4
  direction: clockwise
