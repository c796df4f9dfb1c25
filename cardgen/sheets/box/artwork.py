"""The artwork on the outside of a tuck box."""

from collections import Counter

from cardgen.catalog.model import Deck
from cardgen.core.formatting import format_player_range
from cardgen.faces.colours import choose_foreground
from cardgen.faces.layout import FaceSet
from cardgen.faces.marks import Face
from cardgen.faces.sizes import MM
from cardgen.pdf.plain_text import wrap_text
from cardgen.sheets.box.net import BoxNet
from cardgen.sheets.canvas import SheetCanvas
from cardgen.sheets.geometry import Rect
from cardgen.sheets.titles import collapse_whitespace

BLEED = 1.5
# The notch exposes the tuck.
OUTER_PANELS = ("back", "left", "front", "right", "lid", "base", "tuck")
LEADING = 3.6
MIN_FAN_CARD_HEIGHT = 14.0  # mm
FAN_ANGLE = 12


def draw_box_artwork(
    canvas: SheetCanvas, net: BoxNet, deck: Deck, faces: FaceSet, count_text: str
) -> None:
    panels, cover = net.panels, _find_most_common_back(deck, faces)
    text_colour = choose_foreground(cover.background)
    for panel in OUTER_PANELS:
        canvas.fill_rect(panels[panel].expand_by(BLEED), cover.background)
    margin = (net.width - cover.size.width) / 2
    canvas.place_face(cover, panels["front"].expand_by(-margin), bleed=margin)

    game, name = collapse_whitespace(canvas.project.name), collapse_whitespace(deck.name)
    detail = count_text if name == game else f"{name} · {count_text}"
    # The lid is hinged at the back, so its text is upside down on the flat net.
    for panel, rotation in (("left", 90), ("right", -90), ("lid", 180), ("base", 0)):
        rect = panels[panel]
        with canvas.rotate_about(rect.centre, rotation):
            length = rect.height if abs(rotation) == 90 else rect.width
            _draw_spine(canvas, game, detail, rect, length - 8, net.depth, text_colour)
    free_area = _draw_contents(canvas, panels["back"].expand_by(-5), deck, count_text, text_colour)
    _draw_fan(canvas, free_area, _select_sample_faces(deck, faces), text_colour)


def _find_most_common_back(deck: Deck, faces: FaceSet) -> Face:
    """Players recognise the game by its most common card back."""
    totals: Counter[Face] = Counter()
    for card in deck.cards:
        totals[faces.backs[card.id]] += card.copies
    return totals.most_common(1)[0][0]


def _select_sample_faces(deck: Deck, faces: FaceSet) -> list[Face]:
    """Three cards from different parts of the deck."""
    sample_cards = (deck.cards[len(deck.cards) * tenths // 10] for tenths in (1, 5, 8))
    return list(dict.fromkeys(faces.fronts[card.id] for card in sample_cards))


def _draw_spine(
    canvas: SheetCanvas,
    game: str,
    detail: str,
    rect: Rect,
    length: float,
    depth: float,
    text_colour: str,
) -> None:
    x, y = rect.centre
    if depth < 12:  # room for one line
        size = min(12, depth * MM * 0.55)
        canvas.draw_label(
            game, (x, y + size / MM / 3), size, font="title", colour=text_colour, width=length
        )
        return
    size = min(26, depth * MM * 0.36)
    canvas.draw_label(
        game, (x, y + size / MM / 8), size, font="title", colour=text_colour, width=length
    )
    canvas.draw_label(detail, (x, y + size / MM / 8 + 4), 7.5, colour=text_colour, width=length)


def _draw_contents(
    canvas: SheetCanvas, area: Rect, deck: Deck, count_text: str, text_colour: str
) -> Rect:
    """Draw the text of the back panel, and return the area left free in the middle."""
    project = canvas.project

    def draw_line(text: str, y: float, size: float, font: str = "regular") -> None:
        position = area.centre[0], y
        canvas.draw_label(
            collapse_whitespace(text),
            position,
            size,
            font=font,
            colour=text_colour,
            width=area.width,
        )

    top, bottom = area.y + 6, area.bottom - 1
    draw_line(project.name, top, 18, "title")
    draw_line(count_text, bottom, 8.5, "bold")
    if deck.game in project.games and bottom - top > 10:
        bottom -= 4
        draw_line(format_player_range(project.language, deck.players), bottom, 8.5, "bold")
    if deck.name != project.name and bottom - top > 10:
        top += 5.5
        draw_line(deck.name, top, 11, "bold")
    # A paragraph is drawn only if all of it fits.
    packs = (
        project.language.join_items(pack.name for pack in deck.packs) if len(deck.packs) > 1 else ""
    )
    for paragraph in filter(None, (deck.summary or project.tagline, packs)):
        lines = wrap_text(collapse_whitespace(paragraph), 8, area.width * MM, project=project)
        if top + 2 + LEADING * len(lines) <= bottom - 5:
            top += 2
            for line in lines:
                top += LEADING
                draw_line(line, top, 8)
    return Rect(area.x, top + 3, area.width, bottom - top - 8)


def _draw_fan(canvas: SheetCanvas, area: Rect, samples: list[Face], text_colour: str) -> None:
    size = samples[0].size
    scale = min(area.height / 1.25 / size.height, area.width / 2.5 / size.width)
    if scale * size.height < MIN_FAN_CARD_HEIGHT:
        return
    x, y = area.centre
    for index, face in enumerate(samples):
        step = index - (len(samples) - 1) / 2
        centre = x + step * size.width * scale * 0.6, y + abs(step) * size.height * scale * 0.05
        cut = Rect(*centre, size.width, size.height).move_by(-size.width / 2, -size.height / 2)
        with canvas.rotate_about(centre, -step * FAN_ANGLE, scale):
            canvas.fill_rect(cut.expand_by(0.3 / scale), text_colour)
            canvas.place_face(face, cut)
