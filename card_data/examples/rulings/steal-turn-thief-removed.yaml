format: 1
title: If the thief has been removed the victim keeps the turn
packs: [core, apocalypse, warzone, doomsday]
hands:
  - [steal-turn, venom-1]
  - [chaos-draw-4-targeted, toxin-4, toxin-2]
  - [toxin-6, stinger-3]
  - [venom-4]
  - [toxin-5]
discards: [steel-7]
pile: [poison-1, assassin, poison-2]
moves:
  - {player: 1, play: steal-turn, target: 4}
  - {player: 2, play: chaos-draw-4-targeted, target: 1, colour: toxin}
  - {player: 2, play: toxin-4}
  - {player: 3, play: toxin-6}
  - {player: 4, colour: venom}
expect:
  hands: [[venom-1, poison-1], [toxin-2], [stinger-3], [venom-4], [toxin-5]]
  turn: 4
  colour: venom
  removed: [1]
  direction: clockwise
