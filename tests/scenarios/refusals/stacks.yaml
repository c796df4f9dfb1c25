- title: A +4 does not stack on a +2
  hands: [[steel-draw-2, venom-1], [chaos-draw-4, chaos-draw-3, toxin-2], [stinger-3]]
  moves:
    - {player: 1, play: steel-draw-2}
  then: {player: 2, play: chaos-draw-4}
  reason: chaos-draw-4 cannot answer steel-draw-2
  twin: {then: {player: 2, play: chaos-draw-3}}

- title: A Draw +2 does not stack on a +4
  hands: [[chaos-draw-4, venom-1], [venom-draw-2, chaos-draw-3, toxin-2], [stinger-3]]
  moves:
    - {player: 1, play: chaos-draw-4, colour: venom}
  then: {player: 2, play: venom-draw-2}
  reason: venom-draw-2 cannot answer chaos-draw-4
  twin: {then: {player: 2, play: chaos-draw-3}}

- title: A +10 does not stack on a +5
  hands: [[chaos-draw-5, venom-1], [chaos-draw-10, chaos-draw-4, toxin-2], [stinger-3]]
  moves:
    - {player: 1, play: chaos-draw-5, colour: venom}
  then: {player: 2, play: chaos-draw-10}
  reason: chaos-draw-10 cannot answer chaos-draw-5
  twin: {then: {player: 2, play: chaos-draw-4}}

- title: A +5 does not stack on a +10
  hands: [[chaos-draw-10, venom-1], [chaos-draw-5, chaos-draw-10, toxin-2], [stinger-3]]
  pile: [poison-1, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8, poison-9,
    carbon-1, carbon-2, carbon-3, carbon-4, carbon-5, carbon-6, carbon-7, carbon-8, carbon-9,
    stinger-1, stinger-2, stinger-3, stinger-4]
  moves:
    - {player: 1, play: chaos-draw-10, colour: venom}
  then: {player: 2, play: chaos-draw-5}
  reason: chaos-draw-5 cannot answer chaos-draw-10
  twin: {then: {player: 2, play: chaos-draw-10}}

- title: A targeted +10 needs a targeted card beneath it
  hands:
    - [chaos-draw-2, venom-1]
    - [chaos-draw-10-targeted, chaos-draw-3-targeted, toxin-2]
    - [stinger-3]
  moves:
    - {player: 1, play: chaos-draw-2, colour: venom}
  then: {player: 2, play: chaos-draw-10-targeted}
  reason: chaos-draw-10-targeted cannot answer chaos-draw-2
  twin: {then: {player: 2, play: chaos-draw-3-targeted}}

- title: Only the last card of a stack decides what fits
  hands: [[steel-draw-2, venom-1], [chaos-draw-3, toxin-2], [chaos-draw-5, chaos-draw-4, stinger-3]]
  moves:
    - {player: 1, play: steel-draw-2}
    - {player: 2, play: chaos-draw-3}
  then: {player: 3, play: chaos-draw-5}
  reason: chaos-draw-5 cannot answer chaos-draw-3
  twin: {then: {player: 3, play: chaos-draw-4}}

- title: A doubled card still stacks by its printed amount
  hands: [[steel-draw-2, venom-1], [chaos-draw-4, chaos-draw-3, toxin-2], [stinger-3]]
  front: [[duplication-stone], [], []]
  moves:
    - {player: 1, play: steel-draw-2}
    - {player: 1, use: duplication-stone}
  then: {player: 2, play: chaos-draw-4}
  reason: chaos-draw-4 cannot answer steel-draw-2
  twin: {then: {player: 2, play: chaos-draw-3}}

- title: A player facing a draw cannot play an ordinary card
  hands: [[steel-draw-2, venom-1], [steel-3, toxin-draw-2, toxin-2], [stinger-3]]
  moves:
    - {player: 1, play: steel-draw-2}
  then: {player: 2, play: steel-3}
  reason: steel-3 cannot answer steel-draw-2
  twin: {then: {player: 2, play: toxin-draw-2}}

- title: A player passed over by a Skip form cannot stack
  hands:
    - [chaos-draw-4-skip, venom-1]
    - [chaos-draw-4, toxin-2]
    - [chaos-draw-4, stinger-3]
    - [venom-4]
  moves:
    - {player: 1, play: chaos-draw-4-skip, colour: venom}
  then: {player: 2, play: chaos-draw-4}
  reason: player 4's turn
  twin: {then: {player: 3, play: chaos-draw-4}}

- title: A player passed over by a Skip form cannot challenge
  hands: [[chaos-draw-4-skip, venom-1], [toxin-2], [stinger-3], [venom-4]]
  moves:
    - {player: 1, play: chaos-draw-4-skip, colour: venom}
  then: {player: 2, challenge: true}
  reason: player 4's turn
  twin: {then: {player: 3, challenge: true}}

- title: A coloured Draw +2 cannot be challenged
  hands: [[steel-draw-2, chaos-draw-3, venom-1], [toxin-2], [stinger-3]]
  moves:
    - {player: 1, play: steel-draw-2}
  then: {player: 2, challenge: true}
  reason: steel-draw-2 cannot be challenged here
  twin: {moves: [{player: 1, play: chaos-draw-3}]}

- title: An untargeted Chaos Draw +2 cannot be challenged
  hands: [[chaos-draw-2, chaos-draw-2-targeted, venom-1], [toxin-2], [stinger-3]]
  moves:
    - {player: 1, play: chaos-draw-2}
  then: {player: 2, challenge: true}
  reason: chaos-draw-2 cannot be challenged here
  twin: {moves: [{player: 1, play: chaos-draw-2-targeted, target: 2}]}

- title: A Chaos Draw +2 Reverse cannot be challenged
  hands: [[chaos-draw-2-reverse, chaos-draw-3-reverse, venom-1], [toxin-2], [stinger-3]]
  moves:
    - {player: 1, play: chaos-draw-2-reverse}
  then: {player: 3, challenge: true}
  reason: chaos-draw-2-reverse cannot be challenged here
  twin: {moves: [{player: 1, play: chaos-draw-3-reverse}]}

- title: A Chaos Draw +2 Skip cannot be challenged
  hands: [[chaos-draw-2-skip, chaos-draw-3-skip, venom-1], [toxin-2], [stinger-3]]
  moves:
    - {player: 1, play: chaos-draw-2-skip}
  then: {player: 3, challenge: true}
  reason: chaos-draw-2-skip cannot be challenged here
  twin: {moves: [{player: 1, play: chaos-draw-3-skip}]}

- title: A stacked card cannot be challenged
  hands: [[chaos-draw-4, venom-1], [chaos-draw-4, toxin-2], [stinger-3]]
  moves:
    - {player: 1, play: chaos-draw-4}
    - {player: 2, play: chaos-draw-4}
  then: {player: 3, challenge: true}
  reason: chaos-draw-4 cannot be challenged here
  twin: {moves: [{player: 1, draw: true}, {player: 2, play: chaos-draw-4}]}

- title: A reflected card cannot be challenged
  hands: [[chaos-draw-4, chaos-draw-4, venom-1], [nou, toxin-2], [stinger-3]]
  moves:
    - {player: 1, play: chaos-draw-4}
    - {player: 2, play: nou}
  then: {player: 1, challenge: true}
  reason: chaos-draw-4 cannot be challenged here
  twin: {then: {player: 1, play: chaos-draw-4}}

- title: A challenger cannot also stack
  hands: [[chaos-draw-4, venom-1], [chaos-draw-4, toxin-2], [stinger-3]]
  moves:
    - {player: 1, play: chaos-draw-4}
    - {player: 2, challenge: true}
  then: {player: 2, play: chaos-draw-4}
  reason: player 3's turn
  twin: {moves: [{player: 1, play: chaos-draw-4}]}

- title: Under Unrestriction there is no bluff to challenge
  hands: [[chaos-draw-4, steel-3, venom-1], [toxin-2], [stinger-3], [venom-4]]
  front: [[unrestriction-stone], [], [], []]
  moves:
    - {player: 1, use: unrestriction-stone}
    - {player: 1, play: chaos-draw-4}
  then: {player: 2, challenge: true}
  reason: chaos-draw-4 cannot be challenged here
  twin: {moves: [{player: 1, play: chaos-draw-4}]}

- title: There is nothing to challenge on a free turn
  hands: [[steel-3, chaos-draw-4, venom-1], [toxin-2], [stinger-3]]
  moves:
    - {player: 1, play: steel-3}
  then: {player: 2, challenge: true}
  reason: nothing to challenge
  twin: {moves: [{player: 1, play: chaos-draw-4}]}
