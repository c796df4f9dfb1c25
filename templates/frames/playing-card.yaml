# A card of the classic pack: `index` is its rank, and its colour's icon is its suit.
format: 1
extends: base

colours:
  accent: colour or about_colour or "#1C1C24"
  ground: "#FFFFFF"
  court: accent
  paper: "#F6EEDA"

words:
  suit: "{colour_icon or icon}"
  rank: "{index or initials(family_name or name)}"
  spaced_rank: " {rank} "
  figure: >-
    {icon or ('chess-king' if rank == 'K' else 'chess-queen' if rank == 'Q'
    else 'chess-knight' if rank == 'J' else suit)}
  note: "{joined('\\n', text, italic(tag))}"

numbers:
  margin: max(3.8u, safe.left)
  pips: 1 if rank == 'A' else rank if spaced_rank in ' 1 2 3 4 5 6 7 8 9 10 ' and len(rank) < 3 else 0
  has_pips: pips and suit and not (art or low_ink or icon)
  has_court: not has_pips and not low_ink and stage.height > 14u
  note_need: text_height(note, max(6.75, text_size * 0.9), middle.width - 3u, text_font) + 3.2u

parts:
  corner:
    type: text
    left: inside.left
    top: inside.top
    width: max(8.6u, text_width(rank, 6.5, title_font) + 0.1)
    height: 9.6u
    text: "{rank}"
    font: "{small_font if low_ink else title_font}"
    size: 20u if low_ink else 24u
    lines: 1
    colour: accent
    underline: turnable(rank)
    mirror: true
  corner_suit:
    type: icon
    in: corner
    top: corner.bottom
    size: 5.4u if low_ink else 7u
    icon: "{suit}"
    colour: accent
    mirror: true
  corner_badge:
    type: icon
    in: corner
    top: corner_suit.bottom + 0.6u
    size: 5u
    icon: "{badge}"
    colour: accent
    mirror: true

  middle:
    type: shape
    left: corner.right + 1u
    right: card.width - corner.right - 1u
    top: inside.top + 4u
    bottom: inside.bottom - 4u
  stage: {type: shape, in: middle, bottom: panel.top - 1.5u if note else middle.bottom}
  tint:
    type: shape
    in: stage
    radius: 2u
    fill: paper
    show: has_pips
  pips:
    type: pips
    in: stage
    inset: 2u
    count: pips
    icon: "{suit}"
    pip_size: 30u if pips == 1 else min(12.5u, stage.height / 5.6, stage.width / 2.9)
    colour: accent
    show: has_pips

  court:
    type: shape
    in: stage
    radius: 2u
    fill: court
    pattern: diamonds
    pattern_colour: tone(court, 0.12)
    step: stage.width / 5
    show: has_court
  picture: {type: art, in: stage, radius: 2u}
  figure:
    type: icon
    in: stage
    y: stage.y if note or wide else stage.top + stage.height * 0.235
    size: min(stage.width * 0.68, stage.height * (0.8 if note or wide else 0.36))
    icon: "{figure}"
    show: has_court and not art
    mirror: not (note or wide)
  medal:
    type: shape
    in: stage
    shape: ellipse
    size: min(13u, stage.height * 0.18)
    fill: "#FFFFFF"
    show: has_court and colour_icon and not (art or note or wide)
  suit:
    type: icon
    in: medal
    inset: 0 if low_ink else 1.6u
    icon: "{suit}"
    colour: accent
    show: not art and (low_ink or has_court and colour_icon and not (note or wide))

  panel:
    type: shape
    in: middle
    bottom: middle.bottom
    height: min(note_need, middle.height)
    radius: 2u
    fill: paper
    low_ink: drop
    show: note
  text:
    type: text
    in: panel
    inset: 1.5u
    text: "{note}"
    markup: true
    font: "{text_font}"
    size: text_size
    colour: text_colour
    align: "{text_align}"
    balance: text_align == 'centre'
