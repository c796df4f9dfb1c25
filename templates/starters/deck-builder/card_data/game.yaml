format: 1
name: Lantern Quay
tagline: Build a fleet, land the cargo, and light up the harbour.
version: "0.1"
default_deck: lantern-quay
publish: {play: true}  # the website's play page publishes the script in card_data/games
pack_order: [harbour, contracts, tokens]
back: {frame: quay-back}

# Typed in the spreadsheets, and printed as the images in icons/.
shorthand:
  "[coin]": "[[icon:coin]]"
  "[crate]": "[[icon:crate]]"
  "[lantern]": "[[icon:lantern]]"

# A class can have its own size, frame and back.
classes:
  - {id: starting, name: Starting, rule: Each player's deck begins with these.}
  - {id: market, name: Market, rule: "Buy these with [[icon:coin]]. The coins under the name are the cost."}
  - id: contract
    name: Contract
    rule: "Pay the [[icon:crate]] on the left to take the [[icon:lantern]] on the right."
    size: 63.5x44.45
    frame: contract
    back: {frame: contract-back}
  - {id: token, name: Token, kind: marker, back: same, rule: "If these run out, use anything else."}
