# What the whole game shares. Every key is optional.
format: 1
name: My Game
# tagline: A line for the rulebook's cover and the box.
version: "0.1"  # printed on each sheet, to tell print runs apart
default_deck: sample  # for commands that name no deck
# publish: {decks: [sample], print_files: true}  # what the website holds
size: standard  # or poker, bridge, mini, tarot, or a width and height in mm, such as 70x70

# The back that the cards share. For your own image, write: back: {art: art/back.png}
back: {icon: cards}

# Red, blue, green and other plain colours need no entry. Put a hex value in quotes, or its #
# starts a comment. Icons are named as at https://pictogrammers.com/library/mdi/
colours:
  - {id: ember, name: Ember, hex: "#C8442B", icon: fire}
  - {id: tide, name: Tide, hex: "#1F6E9E", icon: waves}

# A class groups cards in the rulebook, and can give them a frame, an icon or a back.
classes:
  - {id: creature, name: Creature, rule: A creature stays in front of you once it is played.}
  - {id: event, name: Event, rule: An event is discarded once it has had its effect.}
