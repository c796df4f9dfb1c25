# Kept in the hand: a gold shield on crimson diamonds.
format: 1
extends: emblem

colours:
  house_accent: "#E8BE5A"
  ground: "#58102A"
  pattern_colour: mix(ground, "#000000", 0.22)
  emblem_ink: mix(accent, "#FFFFFF", 0.45)
  paper: "#FDF7E7"

words:
  pattern: diamonds
  emblem_shape: shield
  label_shape: banner

numbers:
  pattern_step: 9u
  figure_share: 0.52
  figure_drop: -0.02

parts:
  panel: {stroke: trim, line: 0.3 if low_ink else 0.6u, radius: 1u}
