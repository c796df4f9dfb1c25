# One of a set: a pale star on violet triangles.
format: 1
extends: emblem

colours:
  house_accent: "#FF9EE6"
  ground: "#35188A"
  pattern_colour: mix(ground, accent, 0.12)
  emblem_ground: "#FFFFFF"
  emblem_ink: ground

words:
  pattern: triangles
  emblem_shape: star

numbers:
  pattern_step: 11u
  rim: 2.2u
  figure_share: 0.52
  emblem_radius: 0.6u
