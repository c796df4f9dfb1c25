# The common back: a night sky with the game's name, or a picture from edge to edge.
format: 1
extends: base

colours:
  house_accent: "#8FA3FF"
  ground: "#121736"
  pattern_colour: mix(ground, "#FFFFFF", 0.42)
  emblem_ground: mix(ground, "#000000", 0.35)

words:
  pattern: stars
  emblem_shape: ellipse
  ring: "{accent}"
  title: "{name or (game_name if not (icon or text) else none)}"

numbers:
  pattern_step: 7u
  emblem_size: min(42u, inside.width, emblem_room)
  emblem_room: inside.height - 2 * (text_need + 1.5u)
  emblem_radius: 0
  emblem_on_art: false
  has_emblem: (title or icon) and (emblem_on_art or not art) and emblem_size > 14u
  round: emblem_shape == 'ellipse'
  title_share: 0.68
  text_need: text_height(text, text_size, inside.width - 5u, text_font) + 5u if text else 0

parts:
  picture: {type: art, in: card}
  outer_orbit:
    type: orbit
    in: card
    width: 78u
    height: 36u
    tilt: -32 if wide else -58
    line: 0.35u
    colour: mix(ground, accent, 0.75)
    low_ink: drop
    show: round and has_emblem and not art
  inner_orbit:
    type: orbit
    in: outer_orbit
    tilt: 32 if wide else 58
    line: 0.35u
    colour: mix(ground, accent, 0.75)
    low_ink: drop
    show: round and has_emblem and not art
  emblem:
    type: shape
    in: card
    size: emblem_size * (0.8 if low_ink else 1)
    shape: "{emblem_shape}"
    radius: emblem_radius
    fill: emblem_ground
    stroke: readable(accent, "#FFFFFF") if low_ink else accent
    line: 0 if round else 0.5u if low_ink else 1.3u
    show: has_emblem
  ring:
    type: ring
    in: emblem
    colours: "{ring}"
    line: emblem_size * (0.025 if low_ink else 0.06)
    show: has_emblem and round
  icon:
    type: icon
    in: emblem
    y: emblem.y - (emblem.height * 0.17 if title else 0)
    size: emblem.width * (0.3 if title else 0.56)
    icon: "{icon}"
    colour: accent
    show: has_emblem
  title:
    type: text
    in: emblem
    y: emblem.y + (emblem.height * 0.14 if icon else 0)
    width: emblem.width * title_share
    height: emblem.height * (0.3 if icon else 0.52)
    text: "{upper(title)}"
    font: "{title_font}"
    size: 22u if low_ink else 34u
    leading: 0.95
    tracking: 0.02
    show: has_emblem
  panel:
    type: shape
    in: inside
    y: inside.bottom - text_need / 2 if has_emblem else card.y
    height: min(text_need, inside.height)
    radius: 2.2u
    fill: paper
    show: text
  text:
    type: text
    in: panel
    inset: 2.4u
    text: "{text}"
    markup: true
    font: "{text_font}"
    size: text_size
    colour: text_colour
    align: "{text_align}"
