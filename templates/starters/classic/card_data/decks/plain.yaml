format: 1
name: Plain
summary: The traditional game, in which only the eights are special.
packs: [suits]
players: 3-5
