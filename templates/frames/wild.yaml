# Played on anything: black rays, and a ring of the game's colours.
format: 1
extends: emblem

colours:
  ground: "#15151C"
  emblem_ground: "#0D0D12"

words:
  ring: "{about_colour or game_colours or accent}"

numbers:
  rim: 0

parts:
  emblem: {low_ink: drop, fill: emblem_ground}
  ring:
    type: ring
    before: figure
    in: emblem
    colours: "{ring}"
    line: emblem_size * (0.04 if low_ink else 0.085)
    show: has_emblem
