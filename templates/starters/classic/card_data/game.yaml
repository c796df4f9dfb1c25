format: 1
name: Crazy Eights
tagline: Match the top card, and be first to run out of cards.
version: "1.0"
credits: Crazy Eights and its relatives are traditional games.
default_deck: plain
publish: {decks: all}
scenario_packs: [suits, action]
size: poker
words: {wild: Wild, pure: Plain Wild, call: Last card}
back: {icon: cards-playing}

games:
  crazy-eights:
    name: Crazy Eights
    summary: The traditional shedding game, and its relatives.
    # The usual rules of this project. A deck file can change any of them.
    rules:
      hand_size: 5
      empty_pile: pass
      play_drawn_wild: true
      winning_card_acts: false
      call_penalty: 0

pack_order: [suits, action, mau-mau, makao, paintbox]

# A suit is a colour.
colours:
  - {id: spades, name: Spades, hex: "#22252A", icon: cards-spade}
  - {id: hearts, name: Hearts, hex: "#C62828", icon: cards-heart}
  - {id: clubs, name: Clubs, hex: "#1B6B3A", icon: cards-club}
  - {id: diamonds, name: Diamonds, hex: "#1F4E9E", icon: cards-diamond}

classes:
  - {id: number, name: Number, kind: coloured, frame: playing-card, points: 5}
  - {id: court, name: Court, kind: coloured, frame: playing-card, points: 10}
  - {id: action, name: Action, kind: coloured, frame: playing-card, points: 20}
  - {id: eight, name: Eight, kind: wild, frame: playing-card, points: 50}
  - {id: wild-jack, name: Jack, kind: wild, frame: playing-card, points: 20}
  - {id: colour-number, name: Colour Number, kind: coloured, frame: paint}
  - {id: colour-action, name: Colour Action, kind: coloured, frame: paint, points: 20}
  - id: normal
    name: Wild
    kind: wild
    frame: wild
    points: 50
    style: {ring: "#22252A #C62828 #1B6B3A #1F4E9E"}

# The cards of each suit. Their ids gain the suit's: hearts-7, spades-queen.
colour_set:
  - {id: ace, name: "Ace of {colour}", family_name: Ace, class: number, number: 1, index: A}
  - {id: "2", name: "2 of {colour}", family_name: "2", class: number, number: 2}
  - {id: "3", name: "3 of {colour}", family_name: "3", class: number, number: 3}
  - {id: "4", name: "4 of {colour}", family_name: "4", class: number, number: 4}
  - {id: "5", name: "5 of {colour}", family_name: "5", class: number, number: 5}
  - {id: "6", name: "6 of {colour}", family_name: "6", class: number, number: 6}
  - {id: "7", name: "7 of {colour}", family_name: "7", class: number, number: 7}
  - id: "8"
    name: 8 of {colour}
    family_name: Eight
    class: eight
    index: "8"
    text: Play on any card. Name a suit.
    rule: >-
      An eight fits on any card, and may be your last. Name any suit, its own included: the next
      player must follow that suit or play another eight.
    effect:
      - choose_colour
  - {id: "9", name: "9 of {colour}", family_name: "9", class: number, number: 9}
  - {id: "10", name: "10 of {colour}", family_name: "10", class: number, number: 10}
  - {id: jack, name: "Jack of {colour}", family_name: Jack, class: court, index: J}
  - {id: queen, name: "Queen of {colour}", family_name: Queen, class: court, index: Q}
  - {id: king, name: "King of {colour}", family_name: King, class: court, index: K}

glossary:
  - {name: Discards, text: "The face-up heap that cards are played on. Only its top card counts."}
  - {name: Pile, text: "The face-down cards that were not dealt, from which players draw."}
  - {name: Rank, text: "A card's number or letter.", packs: [suits]}
