format: 1
name: Battle Solitaire
summary: The second game, in which you build shared stacks and attack with the Standard cards.
game: battle-solitaire
packs: [core, core-extension]
players: 2-6
