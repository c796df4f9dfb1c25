# Played in answer: teal ripples around a stop sign.
format: 1
extends: emblem

colours:
  house_accent: "#35D6C8"
  ground: mix(shade(accent, 0.17), "#0A2A36", 0.45)

words:
  pattern: ripples
  emblem_shape: octagon

numbers:
  pattern_step: 5.5u
  emblem_radius: 1u
  emblem_size: min(stage.width, stage.height, 37u) * 0.95
