# A reminder on the table: squared paper, so that nobody takes it for a card in play.
format: 1
extends: emblem

colours:
  house_accent: "#4A5568"
  ground: mix(accent, "#FFFFFF", 0.52)
  pattern_colour: mix(ground, "#FFFFFF", 0.45)
  emblem_ground: readable(accent, "#FFFFFF")
  trim: emblem_ground
  paper: "#FFFFFF"

words:
  pattern: squares

numbers:
  pattern_step: 5.5u
  figure_share: 0.42 if low_ink else 0.68

parts:
  emblem: {fill: trim if low_ink else paper}
  tab: {fill: "mix(accent, '#FFFFFF', 0.85) if low_ink else trim"}
