# Lies in the pile: hazard stripes on every edge, so that a sliver of it is warning enough.
format: 1
extends: emblem

colours:
  house_accent: "#FFC61A"
  ground: "#1A1612"
  emblem_ground: accent
  pattern_colour: mix(ground, hazard, 0.1)
  hazard: house_accent  # the stripes keep this colour, whatever the card is about

words:
  emblem_shape: lozenge
  label_shape: banner

numbers:
  band: max(3.4u, 2.7)
  margin: band + 1.7u
  emblem_radius: 3u
  figure_share: 0.47
  emblem_size: min(stage.width, stage.height + 2u, 39u)

parts:
  ground:
    fill: ground
    pattern: stripes
    pattern_colour: hazard
    step: 8u
    centre_x: card.x
    centre_y: card.y
  thin_stripes:
    type: shape
    before: stage
    in: card
    inset: band - 1.1u
    radius: 2u
    pattern: stripes
    pattern_colour: ground
    fill: hazard
    step: 8u
    low_ink: keep
    show: low_ink
  floor:
    type: shape
    before: stage
    in: card
    inset: band
    radius: 1.2u
    fill: ground
    line: 0
    pattern: rays
    pattern_colour: pattern_colour
    centre_x: stage.x
    centre_y: stage.y
  emblem_face: {inset: emblem_size * 0.055, stroke: ground, line: 0.6u}
  seal: {fill: paper, x: emblem.x + emblem_size * 0.35, y: emblem.y + emblem_size * 0.28}
  tab: {stroke: ground, line: 0.3u if low_ink else 1u}
  emblem: {fill: hazard, stroke: ground if low_ink else none}
  label: {fill: hazard}
  title: {top: "max(band + 0.5u, safe.top)"}
  panel: {radius: 0.8u}
