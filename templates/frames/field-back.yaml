# The back of a side deck of fields.
format: 1
extends: back

colours:
  house_accent: "#B9E86A"
  ground: "#1F7A48"
  pattern_colour: mix(ground, accent, 0.2)
  emblem_ground: "#0E3823"

words:
  pattern: waves
  emblem_shape: lozenge

numbers:
  pattern_step: 6u
  emblem_radius: 4u
  emblem_size: min(52u, inside.width, emblem_room)
  title_share: 0.54
