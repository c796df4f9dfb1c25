format: 1
title: Four stones allow a second Chaos card in the extra turn
packs: [core, cataclysm]
hands:
  - [pure-chaos, pure-chaos-skip, venom-1]
  - [toxin-2]
  - [stinger-3]
front: [[teleportation-stone, substitution-stone, illumination-stone, duplication-stone], [], []]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: pure-chaos, colour: venom}
  - {player: 1, option: extra-turn}
  - {player: 1, play: pure-chaos-skip, colour: toxin}
expect: {hands: [[venom-1], [toxin-2], [stinger-3]], turn: 3, colour: toxin, direction: clockwise}
