- title: Badge Collector takes one card of each colour
  hands: [[badge-collector, venom-5, toxin-6, stinger-8, venom-1], [toxin-2], [stinger-3]]
  then: {player: 1, play: badge-collector, cards: [venom-5, venom-1, toxin-6]}
  reason: cannot be chosen here
  twin: {then: {player: 1, play: badge-collector, cards: [venom-5, toxin-6, stinger-8]}}

- title: Badge Collector with two colours sheds nothing
  hands: [[badge-collector, venom-5, toxin-6, venom-1], [toxin-2], [stinger-3]]
  then: {player: 1, play: badge-collector, cards: [venom-5, toxin-6]}
  reason: no use for
  twin: {then: {player: 1, play: badge-collector}}

- title: Elegant Generosity sheds no more than half
  hands: [[elegant-generosity, toxin-4, toxin-5, venom-1], [toxin-2], [stinger-3]]
  then: {player: 1, play: elegant-generosity, cards: [toxin-4, toxin-5]}
  reason: no use for
  twin: {then: {player: 1, play: elegant-generosity, cards: [toxin-4]}}

- title: Elegant Generosity cannot shed a Unification card
  hands: [[elegant-generosity, sol, toxin-4, venom-1], [toxin-2], [stinger-3]]
  then: {player: 1, play: elegant-generosity, cards: [sol]}
  reason: cannot be chosen here
  twin: {then: {player: 1, play: elegant-generosity, cards: [toxin-4]}}

- title: Antibody cannot shed a Unification card
  hands: [[antibody-1, sol, venom-1], [toxin-2], [stinger-3]]
  then: {player: 1, play: antibody-1, cards: [sol]}
  reason: cannot be chosen here
  twin: {then: {player: 1, play: antibody-1, cards: [venom-1]}}

- title: Genetic Manipulation cannot name itself
  hands: [[genetic-manipulation, venom-1], [toxin-2], [stinger-3]]
  then: {player: 1, play: genetic-manipulation, name: genetic-manipulation}
  reason: cannot be chosen here
  twin: {then: {player: 1, play: genetic-manipulation, name: pure-chaos}}

- title: Genetic Manipulation cannot name Clone
  hands: [[genetic-manipulation, venom-1], [toxin-2], [stinger-3]]
  then: {player: 1, play: genetic-manipulation, name: clone}
  reason: cannot be chosen here
  twin: {then: {player: 1, play: genetic-manipulation, name: pure-chaos}}

- title: Genetic Manipulation cannot name Recycle
  hands: [[genetic-manipulation, venom-1], [toxin-2], [stinger-3]]
  discards: [steel-7, toxin-7]
  then: {player: 1, play: genetic-manipulation, name: recycle}
  reason: cannot be chosen here
  twin: {then: {player: 1, play: genetic-manipulation, name: pure-chaos}}

- title: Genetic Manipulation cannot name a trap
  hands: [[genetic-manipulation, venom-1], [toxin-2], [stinger-3]]
  then: {player: 1, play: genetic-manipulation, name: mercy}
  reason: cannot be chosen here
  twin: {then: {player: 1, play: genetic-manipulation, name: pure-chaos}}

- title: Genetic Manipulation cannot name a card of an unlisted pack
  hands: [[genetic-manipulation, venom-1], [toxin-2], [stinger-3]]
  then: {player: 1, play: genetic-manipulation, name: antibody-1}
  reason: cannot be chosen here
  twin: {then: {player: 1, play: genetic-manipulation, name: pure-chaos}}

- title: Genetic Manipulation cannot name a card that would not stack
  hands: [[steel-draw-2, venom-1], [genetic-manipulation, toxin-2], [stinger-3]]
  moves:
    - {player: 1, play: steel-draw-2}
  then: {player: 2, play: genetic-manipulation, name: chaos-draw-4}
  reason: cannot be chosen here
  twin: {then: {player: 2, play: genetic-manipulation, name: chaos-draw-3}}

- title: Genetic Manipulation cannot name Slap with two players
  hands: [[genetic-manipulation, venom-1], [toxin-2]]
  then: {player: 1, play: genetic-manipulation, name: slap}
  reason: cannot be chosen here
  twin: {hands: [[genetic-manipulation, venom-1], [toxin-2], [stinger-3]]}

- title: Project Insight cannot name a Unification card
  hands: [[project-insight, venom-1], [sol, kings-knight, toxin-2], [stinger-3]]
  then: {player: 1, play: project-insight, name: sol}
  reason: cannot be chosen here
  twin: {then: {player: 1, play: project-insight, name: kings-knight}}

- title: Project Insight cannot name a coloured card
  hands: [[project-insight, venom-1], [toxin-2], [stinger-3]]
  then: {player: 1, play: project-insight, name: toxin-2}
  reason: cannot be chosen here
  twin: {then: {player: 1, play: project-insight, name: stun}}

- title: Project Insight cannot name Recycle
  hands: [[project-insight, venom-1], [toxin-2], [stinger-3]]
  then: {player: 1, play: project-insight, name: recycle}
  reason: cannot be chosen here
  twin: {then: {player: 1, play: project-insight, name: stun}}

- title: Recycle needs two discards
  hands: [[venom-1], [toxin-2], [stinger-3]]
  then: {player: 1, use: recycle}
  reason: cannot be used now
  twin: {discards: [steel-7, toxin-7]}

- title: Recycle works once a game
  hands: [[toxin-4, venom-1], [toxin-2], [stinger-3]]
  discards: [steel-7, steel-8, toxin-8, stinger-5]
  moves:
    - {player: 1, use: recycle}
    - {player: 1, play: toxin-4}
  then: {player: 2, use: recycle}
  reason: cannot be used now
  twin: {moves: [{player: 1, draw: true}]}

- title: Scavenger cannot take itself back
  hands: [[scavenger, venom-1], [toxin-2], [stinger-3]]
  discards: [steel-7, stun]
  then: {player: 1, play: scavenger, cards: [scavenger]}
  reason: cannot be chosen here
  twin: {then: {player: 1, play: scavenger, cards: [stun]}}

- title: Scavenger cannot take a coloured card
  hands: [[scavenger, venom-1], [toxin-2], [stinger-3]]
  discards: [steel-7, stun]
  then: {player: 1, play: scavenger, cards: [steel-7]}
  reason: cannot be chosen here
  twin: {then: {player: 1, play: scavenger, cards: [stun]}}

- title: Scavenger cannot revive a Recycle that is face up
  hands: [[scavenger, venom-1], [toxin-2], [stinger-3]]
  discards: [steel-7, stun]
  then: {player: 1, play: scavenger, name: recycle}
  reason: cannot be chosen here
  twin: {then: {player: 1, play: scavenger, name: stun}}

- title: White Hole cannot pick itself
  hands: [[white-hole, venom-1], [toxin-2], [stinger-3]]
  discards: [steel-7, toxin-8, stinger-9]
  moves:
    - {player: 1, play: white-hole}
  then: {player: 2, cards: [white-hole]}
  reason: cannot be chosen here
  twin: {then: {player: 2, cards: [toxin-8]}}

- title: Vaccine stops Chaos cards
  hands: [[vaccine, venom-1], [pure-chaos, venom-5, toxin-2], [stinger-3]]
  moves:
    - {player: 1, play: vaccine, colour: venom}
  then: {player: 2, play: pure-chaos}
  reason: cannot be played now
  twin: {then: {player: 2, play: venom-5}}

- title: Vaccine stops Anti-Fun
  hands: [[steel-3], [anti-fun, toxin-2], [stinger-3]]
  front: [[], [], [vaccine]]
  moves:
    - {player: 1, play: steel-3}
  then: {player: 2, play: anti-fun}
  reason: the game ended before this move
  twin: {front: []}

- title: Vaccine stops Cure
  hands: [[steel-draw-2, venom-1], [cure, toxin-2], [stinger-3], [venom-4]]
  front: [[], [], [], [vaccine]]
  moves:
    - {player: 1, play: steel-draw-2}
  then: {player: 2, play: cure}
  reason: cure cannot answer steel-draw-2
  twin: {front: []}

- title: Vaccine stops a Unification card
  hands: [[sol, venom-1], [toxin-2], [stinger-3]]
  front: [[], [], [vaccine]]
  then: {player: 1, use: sol}
  reason: cannot be used now
  twin: {front: []}

- title: Vaccine stops a stone
  hands: [[venom-1], [toxin-2], [stinger-3]]
  front: [[illumination-stone], [], [vaccine]]
  then: {player: 1, use: illumination-stone}
  reason: cannot be used now
  twin: {front: [[illumination-stone], [], []]}

- title: Vaccine stops Recycle
  hands: [[venom-1], [toxin-2], [stinger-3]]
  front: [[], [], [vaccine]]
  discards: [steel-7, toxin-7]
  then: {player: 1, use: recycle}
  reason: cannot be used now
  twin: {front: []}

- title: Vaccine does not lift a field
  hands: [[steel-3, steel-9, venom-1], [toxin-2], [stinger-3]]
  front: [[], [], [vaccine]]
  fields: [field-of-addition]
  then: {player: 1, play: steel-3}
  reason: cannot be played now
  twin: {then: {player: 1, play: steel-9}}
