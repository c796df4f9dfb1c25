# A pack is a file in this directory, and its id is the file name. Change these cards, or bring in
# your own: cardgen import cards.csv --pack my-cards --link
format: 1
name: Sample
show: [cost, flavour]  # the fields to print
cards:
  # Only an id and a name are required.
  - id: coin
    name: Coin
    copies: 3
    icon: circle-multiple
    text: Spend this to pay 1.

  - id: fire-drake
    name: Fire Drake
    class: creature
    colour: ember
    copies: 2
    icon: fire
    # art: art/drake.png  # an image, by its path from the project directory
    # Text may have **bold**, *italic* and icons. Quote it if it has a colon or a #, or starts
    # with a symbol.
    text: "**Arrival:** each other player discards a [[icon:circle-multiple]] Coin."
    # Your own values go under fields. List those to print under `show`, above.
    fields: {cost: 2, flavour: It sleeps on what it takes.}

  - id: high-tide
    name: High Tide
    class: event
    colour: tide
    copies: 2
    icon: waves
    text: |
      Return a creature to its owner's hand.
      Draw a card.
    # The rulebook shows the fuller rule, and any notes.
    rule: Choose a creature in front of any player, who takes it back. Then draw a card.
    notes:
      - You may choose your own [[card:fire-drake]], to play it again.
    fields: {cost: 1}
