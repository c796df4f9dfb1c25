# A number or action in one colour. It reads both ways up, and names and shows its colour.
format: 1
extends: base

colours:
  accent: colour or about_colour or house_accent
  pattern_colour: tone(ground, 0.09)
  # A pale colour cannot be read on white, so it gets a dark disc.
  disc: "'#FFFFFF' if dark else mix('#101014', shade(ground, 0.2), 0.22)"

words:
  pattern: "{'icons' if colour_icon else 'dots'}"
  mark: "{index or (initials(family_name or name) if not icon else none)}"
  second_icon: "{badge or (icon if index else none)}"
  caption: "{name if colour_name in name else joined(' · ', colour_name, name)}"
  note: "{joined('\\n', text, italic(tag))}"

numbers:
  dark: ink_on(ground) == "#FFFFFF"
  corner_end: >-
    corner_badge.bottom if second_icon else corner_colour.bottom if colour_icon else corner.bottom
  margin: max(5u, 4.4) if low_ink else max(3.7u, 3.4)
  pattern_step: 15.75u if colour_icon else 5u
  disc_size: min(stage.width * 0.74, stage.height * (0.7 if wide else 0.8), 27u if low_ink else 40u)
  has_disc: disc_size > 11u
  figure_size: disc_size * (0.6 if low_ink else 0.7)
  note_room: inside.width - corner.width - 7.5u
  note_need: text_height(note, max(6.75, text_size * 0.9), note_room, text_font) + 4u

parts:
  ground: {icon: "{colour_icon}"}
  border:
    type: shape
    in: card
    inset: 3.2
    radius: 2u
    stroke: accent
    line: 0.4u
    show: low_ink

  stage:
    type: shape
    in: inside
    top: caption.bottom if note else inside.top
    bottom: panel.top if note else inside.bottom
  orbit:
    type: orbit
    in: stage
    width: disc_size * 1.5
    height: disc_size * 1.12
    tilt: -14 if wide else -48
    line: 0.45u
    low_ink: drop
    show: has_disc and disc_size > 28u
  disc:
    type: shape
    in: stage
    shape: ellipse
    size: disc_size
    fill: accent if low_ink else disc
    line: 0.6u if low_ink else 0
    show: has_disc
  picture: {type: art, in: disc, inset: 0.8u, shape: ellipse, show: has_disc}
  big_index:
    type: text
    in: disc
    y: disc.y - (figure_size * 0.07 if turnable(mark) else 0)
    width: figure_size * 1.08
    tracking: 0.015
    height: figure_size * 1.25
    text: "{mark}"
    font: "{index_font}"
    size: figure_size * 3
    lines: 1
    colour: accent if dark or not low_ink else none
    underline: turnable(mark)
    optional: true
    show: has_disc and not art
  big_icon:
    type: icon
    in: disc
    size: figure_size
    icon: "{icon}"
    colour: accent if dark or not low_ink else none
    show: has_disc and not art and not mark

  # The pattern stops short of the corner, which is all that shows in a fanned hand.
  tab:
    type: shape
    left: 0
    top: 0
    right: corner.right + 2u
    bottom: corner_end + 2u
    radius: 3.5u
    fill: mix(ground, "#000000", 0.24) if dark else mix(ground, "#FFFFFF", 0.26)
    low_ink: drop
    mirror: true
  corner:
    type: shape
    left: inside.left
    top: inside.top
    width: clamp(text_width(mark, 28.6u, index_font), 9u, 13u)
    height: 11u
  corner_index:
    type: text
    in: corner
    text: "{mark}"
    font: "{index_font}"
    size: 22u if low_ink else 28u
    tracking: 0.01
    leading: 1
    underline: turnable(mark)
    colour: accent if low_ink and dark else none
    mirror: true
  corner_icon:
    type: icon
    in: corner
    size: 8u if low_ink else 9u
    icon: "{icon}"
    colour: accent if low_ink and dark else none
    show: not mark
    mirror: true
  swatch:
    type: shape
    in: corner_colour
    inset: -1.3u
    shape: ellipse
    fill: accent
    low_ink: keep
    show: low_ink
    mirror: true
  corner_colour:
    type: icon
    in: corner
    top: corner.bottom + (1.4u if low_ink else 0.3u)
    size: 5.2u if low_ink else 6.6u
    icon: "{colour_icon}"
    mirror: true
  corner_badge:
    type: icon
    in: corner
    top: (corner_colour.bottom if colour_icon else corner.bottom) + (1.8u if low_ink else 0.6u)
    size: 5.4u
    icon: "{second_icon}"
    mirror: true
  caption:
    type: text
    left: corner.right + 4u
    right: inside.right - 0.4u
    top: inside.top + 0.8u
    height: max(8u, 5.2)
    text: "{caption}"
    font: "{small_font if low_ink else title_font}"
    size: 8.5u if low_ink else 10.5u
    leading: 1.05
    tracking: 0.015
    align: right
    valign: top
    mirror: not note

  panel:
    type: shape
    left: inside.left
    width: note_room + 4u
    bottom: inside.bottom
    height: clamp(note_need, 13u, inside.bottom - corner_end - 3u)
    radius: 2.2u
    fill: paper
    show: note
  text:
    type: text
    in: panel
    inset: 1.95u
    text: "{note}"
    markup: true
    font: "{text_font}"
    size: text_size
    colour: text_colour
    align: "{text_align}"
    balance: text_align == 'centre'
