format: 1
name: Action
summary: A livelier game, with aces, twos and queens that act.
packs: [suits, action]
players: 3-5
rules:
  empty_pile: reshuffle
