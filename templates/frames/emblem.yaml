# A corner tab, a title, an emblem and a panel of text. Each special class dresses it differently.
format: 1
extends: base

colours:
  house_accent: "#E9E6FF"
  ground: mix(shade(accent, 0.11), "#121218", 0.35)
  pattern_colour: mix(ground, accent, 0.11)
  emblem_ground: mix(ground, "#000000", 0.3)
  emblem_ink: ink_on(emblem_ground)
  trim: "'#55555E' if low_ink and contrast(accent, '#FFFFFF') < 1.3 else accent"

words:
  label: "{class_label}"
  mark: "{index or (initials(name) if not icon else none)}"
  second_icon: "{badge or (icon if index else none)}"
  emblem_shape: ellipse
  label_shape: rectangle
  pattern: rays

numbers:
  rim: 0.7u if low_ink else 1.5u
  emblem_radius: 0
  emblem_points: 12
  figure_share: 0.6  # of the emblem, for its icon or index
  figure_drop: 0
  small_size: max(6.5, 6.75u)
  label_size: max(6.5, 7.25u)
  label_height: label_size * 0.62
  padding: 2.4u
  crowded: text_height(text, 7, card.width * 0.42, text_font) > inside.height - 24u
  panel_left: (title.left if crowded else card.width * 0.42) if wide else inside.left
  text_room: inside.right - panel_left - 2 * padding
  foot_height: small_size * 0.4 + 1.3u
  trimmings: label_height / 2 + foot_height + 3u
  # The panel grows, at the emblem's cost, before the text shrinks much.
  panel_need: text_height(text, max(6.75, text_size * 0.92), text_room, text_font) + trimmings
  panel_most: inside.bottom - (title.bottom if wide else tab.bottom) - label_height / 2 - 1u
  panel_least: card.height * 0.33 if text else trimmings
  emblem_size: min(stage.width, stage.height, 37u)
  has_emblem: emblem_size > 12u and not art
  figure_size: emblem_size * figure_share
  has_badge: second_icon and has_emblem and emblem_size > 16u

parts:
  ground: {centre_x: stage.x, centre_y: stage.y}

  stage:
    type: shape
    in: inside
    right: panel_left - 3.2u if wide else inside.right
    top: tab.bottom + 1.5u if wide else title.bottom + 1.8u
    bottom: inside.bottom if wide else label.top - 1.8u
  picture: {type: art, in: stage, bottom: stage.bottom if wide else panel.top + 3u, radius: 2u}

  emblem:
    type: shape
    in: stage
    size: emblem_size
    shape: "{emblem_shape}"
    radius: emblem_radius
    points: emblem_points
    fill: trim
    line: 0.5u if low_ink else 0
    show: has_emblem
  emblem_face:
    type: shape
    in: emblem
    inset: rim
    shape: "{emblem_shape}"
    radius: emblem_radius * 0.7
    points: emblem_points
    fill: emblem_ground
    low_ink: drop
    show: has_emblem
  figure:
    type: shape
    in: emblem
    y: emblem.y + emblem_size * figure_drop
    size: figure_size * (0.8 if low_ink else 1)
  big_icon:
    type: icon
    in: figure
    icon: "{icon}"
    colour: none if low_ink else emblem_ink
    show: has_emblem and not mark
  big_index:
    type: text
    in: figure
    inset: figure_size * (0.04 if has_badge else -0.04)
    tracking: 0.015
    text: "{mark}"
    font: "{index_font}"
    size: figure_size * (2.15 if has_badge else 2.4)
    lines: 1
    colour: none if low_ink else emblem_ink
    underline: turnable(mark)
    optional: true
    show: has_emblem
  seal:
    type: shape
    shape: ellipse
    x: emblem.x + emblem_size * 0.4
    y: emblem.y + emblem_size * 0.36
    size: emblem_size * 0.3
    fill: trim
    stroke: trim if low_ink else ground
    line: 0.5u if low_ink else 0.7u
    show: has_badge
  seal_icon: {type: icon, in: seal, inset: seal.width * 0.17, icon: "{second_icon}", show: has_badge}

  tab:
    type: shape
    left: 0
    top: 0
    right: corner.right + 2.4u
    bottom: (corner_badge.bottom if second_icon else corner.bottom) + 1.9u
    radius: 3.5u
    fill: mix(accent, "#FFFFFF", 0.45) if low_ink else trim
    low_ink: keep
  corner:
    type: shape
    left: max(3.3u, safe.left)
    top: max(3.6u, safe.top)
    width: clamp(text_width(mark, 23.8u, index_font), 9u, 12.5u)
    height: 9.1u
  corner_icon: {type: icon, in: corner, icon: "{icon}", show: not mark}
  corner_index:
    type: text
    in: corner
    text: "{mark}"
    font: "{index_font}"
    size: 23u
    tracking: 0.015
    leading: 1
    underline: turnable(mark)
  corner_badge: {type: icon, in: corner, top: corner.bottom, size: 6.2u, icon: "{second_icon}"}

  title:
    type: text
    left: tab.right + 2.2u
    right: inside.right
    top: max(corner.top - 0.4u, margin - 0.8u, safe.top)
    height: max(10u, 7.3 if len(name) > 40 else 5)
    text: "{name}"
    font: "{title_font}"
    size: 17u
    leading: 1
    align: left
    balance: true

  panel:
    type: shape
    in: inside
    left: panel_left
    bottom: inside.bottom
    height: panel_most if wide else clamp(panel_need, panel_least, panel_most)
    radius: 2.2u
    fill: paper
    stroke: trim if low_ink else none
  label:
    type: shape
    in: panel
    y: panel.top
    width: min(text_width(upper(label), label_size, 'bold') * 1.07 + 6u, panel.width - 3u)
    height: label_height
    shape: "{label_shape}"
    radius: label_height / 2 if label_shape == 'rectangle' else 0
    fill: trim
    show: label
  label_text:
    type: text
    in: label
    width: label.width - 3u
    text: "{upper(label)}"
    font: bold
    size: label_size
    tracking: 0.04
    lines: 1
  text:
    type: text
    in: panel
    inset: padding
    top: label.bottom + 1u
    bottom: foot.top - 0.9u
    text: "{text}"
    markup: true
    font: "{text_font}"
    size: text_size
    colour: text_colour
    align: "{text_align}"
    balance: text_align == 'centre'
  foot:
    type: text
    in: panel
    inset: padding
    bottom: panel.bottom - 1.3u
    height: max(small_size * 0.4, text_height(tag, small_size, text_room, small_font))
    text: "{tag}"
    font: "{small_font}"
    size: small_size
    align: right
    colour: "#3C3C46"
  pack:
    type: text
    in: foot
    right: foot.right - text_width(tag, small_size, small_font) - 1.5
    text: "{pack_name}"
    font: "{small_font}"
    size: small_size
    align: left
    lines: 1
    colour: "#6C6C76"
    optional: true
