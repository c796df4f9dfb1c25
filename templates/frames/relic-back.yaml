# The back of a side deck of relics.
format: 1
extends: back

colours:
  house_accent: "#D9C58B"
  ground: "#3B3E46"
  pattern_colour: mix(ground, accent, 0.16)

words:
  pattern: hexagons
  emblem_shape: hexagon

numbers:
  pattern_step: 10u
  emblem_size: min(48u, inside.width, emblem_room)
  title_share: 0.66
