- title: Nou does not answer a coloured Draw +2
  hands: [[steel-draw-2, chaos-draw-2, venom-1], [nou, toxin-2], [stinger-3]]
  moves:
    - {player: 1, play: steel-draw-2}
  then: {player: 2, play: nou}
  reason: nou cannot answer steel-draw-2
  twin: {moves: [{player: 1, play: chaos-draw-2}]}

- title: Not Me does not answer a coloured Draw +2
  hands: [[steel-draw-2, chaos-draw-2, venom-1], [not-me, toxin-2], [stinger-3]]
  moves:
    - {player: 1, play: steel-draw-2}
  then: {player: 2, play: not-me}
  reason: not-me cannot answer steel-draw-2
  twin: {moves: [{player: 1, play: chaos-draw-2}]}

- title: Nou does not answer a coloured Skip
  hands: [[steel-skip, pure-chaos-skip, venom-1], [nou, toxin-2], [stinger-3]]
  moves:
    - {player: 1, play: steel-skip}
  then: {player: 2, play: nou}
  reason: nou has nothing here that it may counter
  twin: {moves: [{player: 1, play: pure-chaos-skip}]}

- title: Nou does not answer a stack that ends in a coloured card
  hands: [[chaos-draw-2, venom-1], [toxin-draw-2, chaos-draw-2, toxin-2], [nou, stinger-3]]
  moves:
    - {player: 1, play: chaos-draw-2}
    - {player: 2, play: toxin-draw-2}
  then: {player: 3, play: nou}
  reason: nou cannot answer toxin-draw-2
  twin: {moves: [{player: 1, play: chaos-draw-2}, {player: 2, play: chaos-draw-2}]}

- title: Nou does not answer a Clone of a coloured Draw +2
  hands: [[steel-draw-2, chaos-draw-2, venom-1], [clone, toxin-2], [nou, stinger-3]]
  moves:
    - {player: 1, play: steel-draw-2}
    - {player: 2, play: clone}
  then: {player: 3, play: nou}
  reason: nou cannot answer steel-draw-2
  twin: {moves: [{player: 1, play: chaos-draw-2}, {player: 2, play: clone}]}

- title: Nou does not answer Not Me
  hands: [[chaos-draw-4, nou, not-me, venom-1], [not-me, toxin-2], [stinger-3]]
  moves:
    - {player: 1, play: chaos-draw-4}
    - {player: 2, play: not-me}
  then: {player: 1, play: nou}
  reason: nou cannot answer chaos-draw-4
  twin: {then: {player: 1, play: not-me}}

- title: Not Me does not answer King's Knight
  hands: [[chaos-draw-4, chaos-draw-4, not-me, venom-1], [kings-knight, toxin-2], [stinger-3]]
  moves:
    - {player: 1, play: chaos-draw-4}
    - {player: 2, use: kings-knight}
  then: {player: 1, play: not-me}
  reason: not-me cannot answer chaos-draw-4
  twin: {then: {player: 1, play: chaos-draw-4}}

- title: Nou does not break a Not Me shield
  hands: [[united-we-fall, nou, not-me, venom-1], [not-me, toxin-2], [stinger-3]]
  moves:
    - {player: 1, play: united-we-fall}
    - {player: 2, play: not-me}
  then: {player: 1, play: nou}
  reason: nou has nothing here that it may counter
  twin: {then: {player: 1, play: not-me}}

- title: Nobody shields against their own card
  hands: [[united-we-fall, nou, venom-1], [nou, toxin-2], [stinger-3]]
  moves:
    - {player: 1, play: united-we-fall}
  then: {player: 1, play: nou}
  reason: nou has nothing here that it may counter
  twin: {then: {player: 2, play: nou}}

- title: A bystander cannot reflect an aimed card
  hands: [[chaos-draw-4, venom-1], [nou, toxin-2], [stinger-3], [nou, venom-4]]
  moves:
    - {player: 1, play: chaos-draw-4}
  then: {player: 4, play: nou}
  reason: nou has nothing here that it may counter
  twin: {then: {player: 2, play: nou}}

- title: Nou does not answer Slap
  hands: [[slap, venom-1], [toxin-2], [nou, kings-knight, stinger-3]]
  moves:
    - {player: 1, play: slap}
    - {player: 3, option: slow}
  then: {player: 3, play: nou}
  reason: nou has nothing here that it may counter
  twin: {then: {player: 3, use: kings-knight}}

- title: King's Knight does not answer Snap
  hands: [[snap, venom-1], [toxin-2], [kings-knight, stinger-3]]
  moves:
    - {player: 1, play: snap}
    - {player: 2, option: still}
    - {player: 3, option: slap}
  then: {player: 3, use: kings-knight}
  reason: kings-knight has nothing here that it may counter
  twin: {then: {player: 2, draw: true}}

- title: Nou does not answer a trap
  hands: [[venom-1], [toxin-2], [nou, cure, stinger-3]]
  pile: [poison-1, virus, poison-2, poison-3, poison-4, poison-5, poison-6]
  moves:
    - {player: 1, draw: true}
  then: {player: 3, play: nou}
  reason: nou has nothing here that it may counter
  twin: {then: {player: 3, play: cure}}

- title: King's Knight does not answer a trap
  hands: [[venom-1], [toxin-2], [kings-knight, cure, stinger-3]]
  pile: [poison-1, virus, poison-2, poison-3, poison-4, poison-5, poison-6]
  moves:
    - {player: 1, draw: true}
  then: {player: 3, use: kings-knight}
  reason: kings-knight has nothing here that it may counter
  twin: {then: {player: 3, play: cure}}

- title: King's Knight does not answer a challenge
  hands: [[chaos-draw-4, venom-1], [kings-knight, toxin-2], [stinger-3]]
  moves:
    - {player: 1, play: chaos-draw-4}
    - {player: 2, challenge: true}
  then: {player: 2, use: kings-knight}
  reason: kings-knight has nothing here that it may counter
  twin: {moves: [{player: 1, play: chaos-draw-4}]}

- title: King's Knight works once a stack
  hands: [[chaos-draw-4, chaos-draw-4-reverse, venom-1], [kings-knight, toxin-2], [stinger-3]]
  moves:
    - {player: 1, play: chaos-draw-4}
    - {player: 2, use: kings-knight}
    - {player: 1, play: chaos-draw-4-reverse}
  then: {player: 2, use: kings-knight}
  reason: kings-knight cannot answer chaos-draw-4-reverse
  twin:
    hands:
      - [chaos-draw-4, chaos-draw-4-reverse, venom-1]
      - [nou, kings-knight, toxin-2]
      - [stinger-3]
    moves:
      - {player: 1, play: chaos-draw-4}
      - {player: 2, play: nou}
      - {player: 1, play: chaos-draw-4-reverse}

- title: After King's Knight its user cannot stack
  hands:
    - [chaos-draw-4, chaos-draw-4-reverse, venom-1]
    - [kings-knight, chaos-draw-4, nou, toxin-2]
    - [stinger-3]
  moves:
    - {player: 1, play: chaos-draw-4}
    - {player: 2, use: kings-knight}
    - {player: 1, play: chaos-draw-4-reverse}
  then: {player: 2, play: chaos-draw-4}
  reason: chaos-draw-4 cannot answer chaos-draw-4-reverse
  twin:
    moves:
      - {player: 1, play: chaos-draw-4}
      - {player: 2, play: nou}
      - {player: 1, play: chaos-draw-4-reverse}

- title: After Queen's Knight its user cannot counter
  hands:
    - [chaos-draw-4, venom-1]
    - [queens-knight, toxin-4, chaos-draw-4, nou, toxin-2]
    - [nou, stinger-3]
  moves:
    - {player: 1, play: chaos-draw-4}
    - {player: 2, use: queens-knight, cards: [toxin-4]}
    - {player: 3, play: nou}
  then: {player: 2, play: nou}
  reason: nou cannot answer chaos-draw-4
  twin:
    moves:
      - {player: 1, play: chaos-draw-4}
      - {player: 2, play: chaos-draw-4}
      - {player: 3, play: nou}

- title: A stunned player cannot counter
  hands: [[chaos-draw-4, venom-1], [nou, chaos-draw-4, toxin-2], [stinger-3]]
  front: [[], [stun], []]
  moves:
    - {player: 1, play: chaos-draw-4}
  then: {player: 2, play: nou}
  reason: nou cannot answer chaos-draw-4
  twin: {then: {player: 2, play: chaos-draw-4}}

- title: A player whose turn is to be stolen cannot counter
  hands: [[chaos-draw-4, venom-1], [nou, chaos-draw-4, toxin-2], [stinger-3]]
  front: [[], [steal-turn], []]
  moves:
    - {player: 1, play: chaos-draw-4}
  then: {player: 2, play: nou}
  reason: nou cannot answer chaos-draw-4
  twin: {then: {player: 2, play: chaos-draw-4}}

- title: A Stun cannot be countered when it fires
  hands: [[stun, venom-1], [steel-2, toxin-2], [nou, stinger-3], [venom-4]]
  moves:
    - {player: 1, play: stun, target: 3}
    - {player: 2, play: steel-2}
  then: {player: 3, play: nou}
  reason: nou has nothing here that it may counter
  twin: {moves: [{player: 1, play: stun, target: 3}]}

- title: A change of direction cannot be countered
  hands: [[pure-chaos-reverse, venom-1], [nou, toxin-2], [stinger-3]]
  moves:
    - {player: 1, play: pure-chaos-reverse}
  then: {player: 2, play: nou}
  reason: nou has nothing here that it may counter
  twin: {then: {player: 3, draw: true}}

- title: A knight's swap cannot be countered
  hands: [[black-knight, venom-1], [toxin-2], [nou, stinger-3]]
  moves:
    - {player: 1, use: black-knight, target: [3, 2]}
  then: {player: 2, play: nou}
  reason: nou has nothing here that it may counter
  twin: {then: {player: 1, draw: true}}

- title: A Unification swap cannot be countered
  hands: [[sol, venom-1], [nou, nou], [stinger-3]]
  moves:
    - {player: 1, use: sol, target: 2}
  then: {player: 2, play: nou}
  reason: nou has nothing here that it may counter
  twin: {then: {player: 1, draw: true}}

- title: A stone cannot be countered
  hands: [[venom-1], [toxin-2], [nou, stinger-3]]
  front: [[teleportation-stone], [], []]
  moves:
    - {player: 1, use: teleportation-stone, target: 3}
  then: {player: 3, play: nou}
  reason: nou has nothing here that it may counter
  twin: {then: {player: 1, draw: true}}

- title: Recycle cannot be countered
  hands: [[venom-1], [nou, toxin-2], [stinger-3]]
  discards: [steel-7, toxin-7]
  moves:
    - {player: 1, use: recycle}
  then: {player: 2, play: nou}
  reason: nou has nothing here that it may counter
  twin: {then: {player: 1, draw: true}}
