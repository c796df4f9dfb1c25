# Lies face up before its owner: a gem in its own colour, set in dark rock.
format: 1
extends: emblem

colours:
  house_accent: "#9FD8F0"
  ground: "#23252B"
  pattern_colour: mix("#34373F", accent, 0.1)
  emblem_ground: accent

words:
  pattern: hexagons
  emblem_shape: hexagon
  label_shape: banner

numbers:
  pattern_step: 10u
  rim: emblem_size * 0.1
  figure_share: 0.48

parts:
  emblem: {fill: "trim if low_ink else mix(accent, '#000000', 0.3)"}
  facets:
    type: shape
    before: emblem_face
    in: emblem
    shape: hexagon
    pattern: rays
    pattern_colour: mix(accent, "#FFFFFF", 0.4)
    show: has_emblem
  emblem_face: {stroke: "mix(accent, '#FFFFFF', 0.7)", line: 0.4u}
