"""The named icons of Material Design Icons, as outlines."""

from collections.abc import Iterator
from functools import cache
from io import BytesIO
from typing import Any

lazy from fontTools.pens.basePen import BasePen
lazy from fontTools.ttLib import TTFont

from cardgen.catalog.files.assets import load_bundled_icons, normalise_icon_name
from cardgen.core.diagnostics import InputError, describe_unknown
from cardgen.faces.bundled_fonts import ICON_FONT

ICON_GRID_SIZE = 24  # icons are designed on a square of this side
_UNITS_PER_EM = 512
_DESCENT = 64

# Characters that Fira Sans lacks, by the icon that substitutes for them. They remain text in the
# PDF.
_SYMBOLS_BY_ICON = {
    "cards-spade": "♠", "cards-heart": "♥", "cards-diamond": "♦", "cards-club": "♣",
    "cards-spade-outline": "♤", "cards-heart-outline": "♡",
    "cards-diamond-outline": "♢", "cards-club-outline": "♧",
    "arrow-left-right": "↔⇔⟷", "arrow-up-down": "↕", "swap-horizontal": "⇄⇆",
    "arrow-right-bold": "⇒➔➜➡⟶", "arrow-left-bold": "⇐⟵", "menu-right": "▸", "play": "▶►",
    "rotate-right": "↻⟳", "rotate-left": "↺⟲", "arrow-u-left-top": "↩", "arrow-u-right-top": "↪",
    "star": "★⭐", "star-outline": "☆", "star-four-points": "✦", "heart": "❤",
    "check-bold": "✓✔", "close-thick": "✕✖✗✘❌", "checkbox-blank-outline": "☐",
    "checkbox-marked-outline": "☑", "circle": "●⚫", "circle-outline": "○◯⚪",
    "square": "■◼", "square-outline": "□◻", "triangle": "▲", "triangle-outline": "△",
    "triangle-down": "▼", "triangle-down-outline": "▽", "rhombus": "◆", "rhombus-outline": "◇",
    "hexagon": "⬢", "hexagon-outline": "⬡", "skull-crossbones": "☠", "lightning-bolt": "⚡",
    "sword-cross": "⚔", "cog": "⚙", "alert": "⚠", "anchor": "⚓", "flag": "⚑",
    "white-balance-sunny": "☀☼", "moon-waning-crescent": "☾", "snowflake": "❄", "cloud": "☁",
    "biohazard": "☣", "radioactive": "☢", "timer-sand": "⌛⏳", "music-note": "♪", "music": "♫",
    "gender-male": "♂", "gender-female": "♀", "chess-king": "♚♔", "chess-queen": "♛♕",
    "chess-rook": "♜♖", "chess-bishop": "♝♗", "chess-knight": "♞♘", "chess-pawn": "♟♙",
    "dice-1": "⚀", "dice-2": "⚁", "dice-3": "⚂", "dice-4": "⚃", "dice-5": "⚄", "dice-6": "⚅",
    **{f"numeric-{n}-circle-outline": chr(0x245F + n) for n in range(1, 11)},
}  # fmt: skip
SYMBOL_ICONS = {
    ord(symbol): name for name, symbols in _SYMBOLS_BY_ICON.items() for symbol in symbols
}

Point = tuple[float, float]
Segment = tuple[Point, ...]  # one point for a line, three for a curve
Contour = tuple[Segment, ...]  # the first segment is the starting point


def has_icon(name: str) -> bool:
    return normalise_icon_name(name) in load_bundled_icons()


@cache
def get_icon_name_error(name: str) -> str:
    """Return an error message if `name` is not a bundled icon, otherwise ""."""
    if has_icon(name):
        return ""
    message = describe_unknown("icon", normalise_icon_name(name), load_bundled_icons())
    if "did you mean" in message:
        return message
    return (
        f"unknown icon '{name}'; use a name from Material Design Icons 7.2, such as 'sword', "
        "or add your own to the project's icons directory"
    )


def get_icon_codepoint(name: str) -> int:
    """The icon's character in the icon font."""
    return load_bundled_icons()[resolve_icon_id(name)]


def get_glyph_name(name: str) -> str:
    return str(_load_icon_font().getBestCmap()[get_icon_codepoint(name)])


def build_icon_svg_path(name: str) -> str:
    """The `d` of an SVG path, for viewBox="0 0 24 24"."""

    def iter_commands(contour: Contour) -> Iterator[str]:
        for index, segment in enumerate(contour):
            yield "M" if index == 0 else "L" if len(segment) == 1 else "C"
            yield " ".join(f"{round(x, 2):g} {round(ICON_GRID_SIZE - y, 2):g}" for x, y in segment)
        yield "Z"

    return "".join(
        command for contour in get_icon_outline(name) for command in iter_commands(contour)
    )


@cache
def get_icon_outline(name: str) -> tuple[Contour, ...]:
    """The icon's closed contours on its grid, with y upwards."""
    contours: list[list[Segment]] = []

    def add_segment(*points: Point) -> None:
        contours[-1].append(
            tuple(
                (
                    x * ICON_GRID_SIZE / _UNITS_PER_EM,
                    (y + _DESCENT) * ICON_GRID_SIZE / _UNITS_PER_EM,
                )
                for x, y in points
            )
        )

    def start_contour(point: Point) -> None:
        contours.append([])
        add_segment(point)

    pen = BasePen()  # it turns the font's quadratic curves into cubic ones
    pen._moveTo, pen._lineTo, pen._curveToOne = start_contour, add_segment, add_segment
    glyphs = _load_icon_font()["glyf"]
    glyphs[get_glyph_name(name)].draw(pen, glyphs)
    return tuple(map(tuple, contours))


def resolve_icon_id(name: str) -> str:
    """Return the canonical spelling of `name`. Raises InputError if the icon is unknown."""
    if error_message := get_icon_name_error(name):
        raise InputError(error_message)
    return normalise_icon_name(name)


@cache
def _load_icon_font() -> Any:
    return TTFont(BytesIO(ICON_FONT.read_bytes()), lazy=True)
