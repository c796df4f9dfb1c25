format: 1
name: Hearts
tagline: Follow suit, duck the tricks that cost you, or dare to take them all.
version: "1.0"
credits: Hearts is a traditional game.
default_deck: hearts
publish: {play: true}  # the website's play page publishes the script in card_data/games
size: poker
back: {name: Hearts, icon: cards-heart, style: {accent: "#F3C9C4", ground: "#7A1420"}}

# The values of the spreadsheet's Suit column.
colours:
  - {id: clubs, name: Clubs, hex: "#1B6B3A", icon: cards-club}
  - {id: diamonds, name: Diamonds, hex: "#1F4E9E", icon: cards-diamond}
  - {id: spades, name: Spades, hex: "#22252A", icon: cards-spade}
  - {id: hearts, name: Hearts, hex: "#C62828", icon: cards-heart}
