format: 1
name: Core Game
summary: The game as it comes, with five colours and every Core Chaos card.
packs: [core]
