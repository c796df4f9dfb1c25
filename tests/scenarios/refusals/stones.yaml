- title: Only one stone a turn
  hands: [[venom-1], [toxin-2], [stinger-3]]
  front: [[illumination-stone, substitution-stone], [], []]
  moves:
    - {player: 1, use: illumination-stone}
  then: {player: 1, use: substitution-stone, target: [2, 3]}
  reason: cannot be used now
  twin: {moves: []}

- title: A stone is its holder's alone to use
  hands: [[venom-1], [toxin-2], [stinger-3]]
  front: [[], [illumination-stone], []]
  then: {player: 1, use: illumination-stone}
  reason: cannot be used now
  twin: {front: [[illumination-stone], [], []]}

- title: Stones cannot reach the same pair twice running
  hands: [[venom-1], [toxin-2], [stinger-3]]
  front: [[substitution-stone], [teleportation-stone], []]
  moves:
    - {player: 1, use: substitution-stone, target: [2, 3]}
    - {player: 1, draw: true}
  then: {player: 2, use: teleportation-stone, target: 3}
  reason: cannot be chosen here
  twin: {then: {player: 2, use: teleportation-stone, target: 1}}

- title: A stone reaches a lone opponent only every second turn
  hands: [[venom-1], [toxin-2]]
  front: [[substitution-stone], []]
  moves:
    - {player: 1, use: substitution-stone, target: 2}
    - {player: 1, draw: true}
    - {player: 2, draw: true}
  then: {player: 1, use: substitution-stone, target: 2}
  reason: cannot be used now
  twin: {moves: [{player: 1, draw: true}, {player: 2, draw: true}]}

- title: Two stones give no extra turn
  hands: [[steel-3, venom-1], [toxin-2], [stinger-3]]
  front: [[teleportation-stone, substitution-stone], [], []]
  moves:
    - {player: 1, play: steel-3}
  then: {player: 1, option: extra-turn}
  reason: nothing asked for this choice
  twin: {front: [[teleportation-stone, substitution-stone, illumination-stone], [], []]}

- title: Three stones allow no second Chaos card
  hands: [[pure-chaos, pure-chaos, venom-1], [toxin-2], [stinger-3]]
  front: [[teleportation-stone, substitution-stone, illumination-stone], [], []]
  moves:
    - {player: 1, play: pure-chaos}
    - {player: 1, option: extra-turn}
  then: {player: 1, play: pure-chaos}
  reason: cannot be played now
  twin:
    front:
      - [teleportation-stone, substitution-stone, illumination-stone, duplication-stone]
      - []
      - []

- title: Four stones allow no second stone
  hands: [[steel-3, venom-1], [toxin-2], [stinger-3]]
  front: [[teleportation-stone, substitution-stone, illumination-stone, duplication-stone], [], []]
  moves:
    - {player: 1, use: illumination-stone}
    - {player: 1, play: steel-3}
    - {player: 1, option: extra-turn}
  then: {player: 1, use: substitution-stone, target: [2, 3]}
  reason: cannot be used now
  twin:
    front:
      - [teleportation-stone, substitution-stone, illumination-stone, duplication-stone,
         repetition-stone]
      - []
      - []

- title: An extra turn gives no other
  hands: [[steel-3, steel-4, venom-1], [toxin-2], [stinger-3]]
  front: [[teleportation-stone, substitution-stone, illumination-stone], [], []]
  moves:
    - {player: 1, play: steel-3}
    - {player: 1, option: extra-turn}
    - {player: 1, play: steel-4}
  then: {player: 1, option: extra-turn}
  reason: nothing asked for this choice
  twin: {then: {player: 2, draw: true}}

- title: Vaccine stops an extra turn
  hands: [[steel-3, venom-1], [toxin-2], [stinger-3]]
  front: [[teleportation-stone, substitution-stone, illumination-stone], [], [vaccine]]
  moves:
    - {player: 1, play: steel-3}
  then: {player: 1, option: extra-turn}
  reason: nothing asked for this choice
  twin: {front: [[teleportation-stone, substitution-stone, illumination-stone], [], []]}

- title: Repetition comes after the win check
  hands: [[steel-3], [toxin-2], [stinger-3]]
  front: [[], [repetition-stone], []]
  moves:
    - {player: 1, play: steel-3}
  then: {player: 2, use: repetition-stone, target: 1}
  reason: the game ended before this move
  twin: {hands: [[steel-3, venom-1], [toxin-2], [stinger-3]]}

- title: Repetition works once between its holder's turns
  hands: [[venom-1], [toxin-2], [stinger-3], [venom-4]]
  front: [[], [], [], [repetition-stone]]
  moves:
    - {player: 1, draw: true}
    - {player: 4, use: repetition-stone, target: 1}
    - {player: 1, draw: true}
    - {player: 2, draw: true}
  then: {player: 4, use: repetition-stone, target: 2}
  reason: player 3's turn
  twin: {moves: [{player: 1, draw: true}, {player: 2, draw: true}]}

- title: Unrestriction cannot be used with two players left
  hands: [[venom-1], [toxin-2], [stinger-3]]
  front: [[unrestriction-stone], [], []]
  removed: [3]
  then: {player: 1, use: unrestriction-stone}
  reason: cannot be used now
  twin: {removed: []}

- title: Unrestriction does not let a card act twice
  hands: [[black-knight, venom-1], [toxin-2], [stinger-3], [venom-4]]
  front: [[unrestriction-stone], [], [], []]
  moves:
    - {player: 1, use: unrestriction-stone}
    - {player: 1, use: black-knight, target: [2, 3]}
  then: {player: 1, use: black-knight, target: [3, 4]}
  reason: cannot be used now
  twin: {moves: [{player: 1, use: unrestriction-stone}]}

- title: Commutation removes another player
  hands: [[steel-3, venom-1], [toxin-2], [stinger-3], [venom-4]]
  front: [[unrestriction-stone], [], [], []]
  moves:
    - {player: 1, use: unrestriction-stone}
    - {player: 1, play: steel-3}
  then: {player: 1, target: 1}
  reason: cannot be chosen here
  twin: {then: {player: 1, target: 2}}

- title: Nobody teleports with a player who is barred from stones
  hands: [[steel-3, venom-1], [toxin-2], [stinger-3], [venom-4]]
  front:
    - [unrestriction-stone]
    - [teleportation-stone, teleportation-stone, teleportation-stone]
    - []
    - []
  moves:
    - {player: 1, use: unrestriction-stone}
    - {player: 1, play: steel-3}
    - {player: 1, target: 4}
  then: {player: 2, use: teleportation-stone, target: 1}
  reason: cannot be chosen here
  twin: {then: {player: 2, use: teleportation-stone, target: 3}}

- title: Without limits, a card recovered in the turn still cannot act again
  hands: [[scavenger, venom-1], [toxin-2], [stinger-3], [venom-4]]
  front: [[unrestriction-stone], [], [], []]
  discards: [steel-7, scavenger]
  moves:
    - {player: 1, use: unrestriction-stone}
    - {player: 1, play: scavenger, cards: [scavenger], colour: venom}
  then: {player: 1, play: scavenger, colour: toxin}
  reason: player 3's turn
  twin:
    hands: [[scavenger, scavenger, venom-1], [toxin-2], [stinger-3], [venom-4]]
