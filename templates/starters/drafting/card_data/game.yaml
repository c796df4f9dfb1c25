format: 1
name: Village Show
tagline: Pick one card, pass the rest, and grow the finest garden in the parish.
version: "0.1"
default_deck: village-show
publish: {play: true}  # the website's play page publishes the script in card_data/games
back: {name: Village Show, icon: flower, style: {accent: "#F4D35E", ground: "#1F4A33", pattern: dots}}
