# Changes the rules for everybody: a tile on rolling green.
format: 1
extends: emblem

colours:
  house_accent: "#B9E86A"
  trim: accent if low_ink else mix(accent, "#FFFFFF", 0.4)
  ground: "#134A2E"
  pattern_colour: mix(ground, "#8FE0A0", 0.11)

words:
  pattern: waves
  emblem_shape: rectangle

numbers:
  pattern_step: 6u
  emblem_radius: 6u
  emblem_size: min(stage.width, stage.height, 37u) * 0.88
  figure_share: 0.66
