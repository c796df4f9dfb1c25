- title: Vaccine stops King's Knight
  hands: [[steel-draw-2, venom-1], [kings-knight, toxin-2], [stinger-3], [venom-4]]
  front: [[], [], [], [vaccine]]
  moves:
    - {player: 1, play: steel-draw-2}
  then: {player: 2, use: kings-knight}
  reason: kings-knight cannot answer steel-draw-2
  twin: {front: []}

- title: Black Knight needs two different players
  hands: [[black-knight, venom-1], [toxin-2], [stinger-3]]
  then: {player: 1, use: black-knight, target: [2, 2]}
  reason: cannot be chosen here
  twin: {then: {player: 1, use: black-knight, target: [2, 3]}}

- title: Black Knight cannot swap its last pair again
  hands: [[black-knight, venom-1], [toxin-2], [stinger-3]]
  moves:
    - {player: 1, use: black-knight, target: [2, 3]}
    - {player: 1, draw: true}
    - {player: 2, draw: true}
    - {player: 3, draw: true}
  then: {player: 1, use: black-knight, target: [3, 2]}
  reason: cannot be chosen here
  twin: {then: {player: 1, use: black-knight, target: [1, 2]}}

- title: Black Knight cannot leave a player with nothing
  hands: [[black-knight], [toxin-2], [stinger-3]]
  then: {player: 1, use: black-knight, target: 2}
  reason: cannot be chosen here
  twin: {then: {player: 1, use: black-knight, target: [2, 3]}}

- title: Black Knight reaches a lone opponent only every second turn
  hands: [[black-knight, venom-1], [toxin-2]]
  moves:
    - {player: 1, use: black-knight, target: 2}
    - {player: 1, draw: true}
    - {player: 2, draw: true}
  then: {player: 1, use: black-knight, target: 2}
  reason: cannot be used now
  twin: {moves: [{player: 1, draw: true}, {player: 2, draw: true}]}

- title: Queen's Knight needs a draw stack
  hands: [[queens-knight, clone, venom-1], [toxin-2], [stinger-3]]
  then: {player: 1, use: queens-knight, cards: [clone], target: 2}
  reason: cannot be used now
  twin: {then: {player: 1, play: queens-knight, pure: true}}

- title: Queen's Knight cannot spend a Unification card
  hands: [[steel-draw-2, venom-1], [queens-knight, sol, clone, toxin-2], [stinger-3]]
  moves:
    - {player: 1, play: steel-draw-2}
  then: {player: 2, use: queens-knight, cards: [sol]}
  reason: cannot be chosen here
  twin: {then: {player: 2, use: queens-knight, cards: [clone]}}

- title: Jack's Knight stops at three cards
  hands: [[jacks-knight, steel-1, steel-2, steel-3, steel-4, venom-1], [toxin-2], [stinger-3]]
  then: {player: 1, use: jacks-knight, cards: [steel-1, steel-2, steel-3, steel-4]}
  reason: no use for
  twin: {then: {player: 1, use: jacks-knight, cards: [steel-1, steel-2, steel-3]}}

- title: Each card of a run must match the last
  hands: [[jacks-knight, steel-4, toxin-5, toxin-4, venom-1], [toxin-2], [stinger-3]]
  then: {player: 1, use: jacks-knight, cards: [steel-4, toxin-5]}
  reason: no use for
  twin: {then: {player: 1, use: jacks-knight, cards: [steel-4, toxin-4]}}

- title: A Reverse cannot open a run
  hands: [[jacks-knight, steel-4, steel-reverse, venom-1], [toxin-2], [stinger-3]]
  then: {player: 1, use: jacks-knight, cards: [steel-reverse, steel-4]}
  reason: cannot be chosen here
  twin: {then: {player: 1, use: jacks-knight, cards: [steel-4, steel-reverse]}}

- title: A Reverse ends a run
  hands: [[jacks-knight, steel-4, steel-5, steel-reverse, venom-1], [toxin-2], [stinger-3]]
  then: {player: 1, use: jacks-knight, cards: [steel-4, steel-reverse, steel-5]}
  reason: no use for
  twin: {then: {player: 1, use: jacks-knight, cards: [steel-4, steel-5, steel-reverse]}}

- title: Only a Skip follows a Skip in a run
  hands:
    - [jacks-knight, steel-skip, steel-4, toxin-skip, venom-1]
    - [toxin-2]
    - [stinger-3]
    - [venom-4]
  then: {player: 1, use: jacks-knight, cards: [steel-skip, steel-4]}
  reason: no use for
  twin: {then: {player: 1, use: jacks-knight, cards: [steel-skip, toxin-skip]}}

- title: Only a Draw +2 follows a Draw +2 in a run
  hands: [[jacks-knight, steel-draw-2, steel-4, toxin-draw-2, venom-1], [toxin-2], [stinger-3]]
  then: {player: 1, use: jacks-knight, cards: [steel-draw-2, steel-4]}
  reason: no use for
  twin: {then: {player: 1, use: jacks-knight, cards: [steel-draw-2, toxin-draw-2]}}

- title: A run has no Chaos cards
  hands: [[jacks-knight, steel-4, pure-chaos, steel-5, venom-1], [toxin-2], [stinger-3]]
  then: {player: 1, use: jacks-knight, cards: [steel-4, pure-chaos]}
  reason: no use for
  twin: {then: {player: 1, use: jacks-knight, cards: [steel-4, steel-5]}}

- title: Call to Arms gives only to a player with the fewest knights
  hands: [[venom-1], [jacks-knight, toxin-2], [stinger-3]]
  pile: [poison-1, call-to-arms, poison-2, black-knight]
  then: {player: 1, draw: true, name: black-knight, target: 2}
  reason: cannot be chosen here
  twin: {then: {player: 1, draw: true, name: black-knight, target: 3}}

- title: Call of the Soloverse does not search the discards
  hands: [[venom-1], [toxin-2], [stinger-3]]
  pile: [poison-1, call-of-the-soloverse, poison-2, sol]
  then: {player: 1, draw: true, option: search-discards}
  reason: no use for
  twin: {then: {player: 1, draw: true, option: search-pile}}

- title: Unification cards cannot reach the same pair twice running
  hands: [[sol, venom-1], [ove, ove], [stinger-3]]
  moves:
    - {player: 1, use: sol, target: 2, cards: [venom-1]}
    - {player: 1, draw: true}
  then: {player: 2, use: ove, target: 1}
  reason: cannot be chosen here
  twin: {then: {player: 2, use: ove, target: 3}}

- title: A Unification card reaches a lone opponent only every second turn
  hands: [[sol, venom-1], [toxin-2]]
  moves:
    - {player: 1, use: sol, target: 2, cards: [venom-1]}
    - {player: 1, draw: true}
    - {player: 2, draw: true}
  then: {player: 1, use: sol, target: 2}
  reason: cannot be used now
  twin: {moves: [{player: 1, draw: true}, {player: 2, draw: true}]}

- title: Queen's Knight rests on the turn after Black Knight against a lone opponent
  hands:
    - [black-knight, queens-knight, toxin-4, steel-draw-2, venom-1]
    - [queens-knight, toxin-4, steel-draw-2, toxin-2]
  moves:
    - {player: 1, use: black-knight, target: 2}
    - {player: 1, draw: true}
    - {player: 2, play: steel-draw-2}
  then: {player: 1, use: queens-knight, cards: [toxin-4]}
  reason: queens-knight cannot answer steel-draw-2
  twin: {moves: [{player: 1, draw: true}, {player: 2, play: steel-draw-2}]}
