format: 1
title: Project Insight may name a knight
packs: [core, core-extension, oblivion]
hands:
  - [project-insight, venom-1]
  - [toxin-2]
  - [kings-knight, stinger-3]
discards: [steel-7]
pile: [poison-1, poison-2]
moves:
  - {player: 1, play: project-insight, name: kings-knight, colour: venom}
expect:
  hands: [[venom-1, kings-knight], [toxin-2], [stinger-3]]
  turn: 2
  colour: venom
  direction: clockwise
