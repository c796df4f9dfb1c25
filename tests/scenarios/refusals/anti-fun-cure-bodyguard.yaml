- title: No counter answers Anti-Fun
  hands: [[steel-3], [anti-fun, toxin-2], [not-me, stinger-3]]
  moves:
    - {player: 1, play: steel-3}
    - {player: 2, play: anti-fun}
  then: {player: 3, play: not-me}
  reason: not-me has nothing here that it may counter
  twin: {then: {player: 2, draw: true}}

- title: King's Knight does not answer Anti-Fun
  hands: [[steel-3], [anti-fun, toxin-2], [kings-knight, stinger-3]]
  moves:
    - {player: 1, play: steel-3}
    - {player: 2, play: anti-fun}
  then: {player: 3, use: kings-knight}
  reason: kings-knight has nothing here that it may counter
  twin: {then: {player: 2, draw: true}}

- title: Anti-Fun does not stop a player who went out on Nou
  hands: [[chaos-draw-4, venom-1], [nou], [anti-fun, stinger-3]]
  moves:
    - {player: 1, play: chaos-draw-4}
    - {player: 2, play: nou}
  then: {player: 3, play: anti-fun}
  reason: the game ended before this move
  twin:
    hands: [[chaos-draw-4, venom-1], [not-me], [anti-fun, stinger-3]]
    moves:
      - {player: 1, play: chaos-draw-4}
      - {player: 2, play: not-me}

- title: Anti-Fun does not stop a special victory
  hands: [[sol, ove, venom-1], [anti-fun, toxin-2], [stinger-3]]
  pile: [rse, poison-1, poison-2, poison-3, poison-4, poison-5, poison-6]
  moves:
    - {player: 1, draw: true}
  then: {player: 2, play: anti-fun}
  reason: the game ended before this move
  twin: {hands: [[steel-3], [anti-fun, toxin-2], [stinger-3]], moves: [{player: 1, play: steel-3}]}

- title: Anti-Fun is gone once its holder has discarded it
  hands: [[discard-chaos-cards, venom-1], [anti-fun, toxin-2], [stun]]
  moves:
    - {player: 1, play: discard-chaos-cards}
  then: {player: 2, play: anti-fun}
  reason: the game ended before this move
  twin:
    hands: [[discard-chaos-cards, venom-1], [stun], [anti-fun, stinger-3]]
    then: {player: 3, play: anti-fun}

- title: A team mate does not play Anti-Fun
  rules: {team_size: 2}
  hands: [[steel-3], [anti-fun, toxin-2], [anti-fun, stinger-3], [venom-4]]
  moves:
    - {player: 1, play: steel-3}
  then: {player: 3, play: anti-fun}
  reason: the game ended before this move
  twin: {then: {player: 2, play: anti-fun}}

- title: Cure does not cancel a reflected draw
  hands: [[chaos-draw-4, cure, nou, venom-1], [nou, toxin-2], [stinger-3]]
  moves:
    - {player: 1, play: chaos-draw-4}
    - {player: 2, play: nou}
  then: {player: 1, play: cure}
  reason: cure cannot answer chaos-draw-4
  twin: {then: {player: 1, play: nou}}

- title: Cure does not cancel a challenge penalty
  hands: [[chaos-draw-4, venom-1], [cure, toxin-2], [stinger-3]]
  moves:
    - {player: 1, play: chaos-draw-4}
    - {player: 2, challenge: true}
  then: {player: 2, play: cure}
  reason: cure has nothing here that it may counter
  twin: {moves: [{player: 1, play: chaos-draw-4}]}

- title: Cure does not cancel a deal
  hands: [[venom-1], [toxin-2], [cure, stinger-3]]
  pile: [poison-1, elixir, poison-2, poison-3, poison-4, poison-5, poison-6]
  moves:
    - {player: 1, draw: true}
  then: {player: 3, play: cure}
  reason: cure has nothing here that it may counter
  twin: {pile: [poison-1, virus, poison-2, poison-3, poison-4, poison-5, poison-6]}

- title: Cure does not cancel the Poison of the core game
  hands: [[cure, venom-1], [toxin-2], [stinger-3]]
  pile: [poison-1, poison, poison-2, poison-3, poison-4, poison-5, poison-6]
  moves:
    - {player: 1, draw: true}
  then: {player: 1, play: cure}
  reason: cure has nothing here that it may counter
  twin: {pile: [poison-1, poison-self, poison-2, poison-3, poison-4, poison-5, poison-6]}

- title: Cure is only for a player whom the trap reaches
  hands: [[venom-1], [toxin-2], [cure, stinger-3]]
  pile: [poison-1, venom-self, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8,
    poison-9]
  moves:
    - {player: 1, draw: true}
  then: {player: 3, play: cure}
  reason: cure has nothing here that it may counter
  twin:
    pile: [poison-1, pathogen, poison-2, poison-3, poison-4, poison-5, poison-6, poison-7, poison-8,
      poison-9]

- title: Cure does not answer Slap
  hands: [[slap, venom-1], [toxin-2], [cure, kings-knight, stinger-3]]
  moves:
    - {player: 1, play: slap}
    - {player: 3, option: slow}
  then: {player: 3, play: cure}
  reason: cure has nothing here that it may counter
  twin: {then: {player: 3, use: kings-knight}}

- title: A stunned player cannot play Anti-Fun
  hands: [[steel-3], [toxin-2], [anti-fun, stinger-3]]
  front: [[], [], [stun]]
  moves:
    - {player: 1, play: steel-3}
  then: {player: 3, play: anti-fun}
  reason: the game ended before this move
  twin: {front: [[], [stun], []]}

- title: A stunned player cannot play Cure
  hands: [[steel-draw-2, venom-1], [cure, toxin-2], [stinger-3]]
  front: [[], [stun], []]
  moves:
    - {player: 1, play: steel-draw-2}
  then: {player: 2, play: cure}
  reason: cure cannot answer steel-draw-2
  twin: {front: [[], [], [stun]]}

- title: A stunned player cannot play Bodyguard
  hands: [[steel-draw-2, venom-1], [bodyguard, toxin-2], [stinger-3], [venom-4]]
  front: [[], [stun], [], []]
  pile: [poison-1, assassin, poison-2, poison-3, poison-4]
  moves:
    - {player: 1, play: steel-draw-2}
  then: {player: 2, play: bodyguard}
  reason: player 3's turn
  twin: {front: []}

- title: Cure does not undo another Cure
  hands: [[chaos-draw-4, venom-1], [cure, toxin-2], [stinger-3], [cure, nou, venom-4]]
  moves:
    - {player: 1, play: chaos-draw-4}
    - {player: 2, play: cure}
  then: {player: 4, play: cure}
  reason: nothing here that it may counter
  twin: {then: {player: 4, play: nou}}
