"""The fields in a pack's `show` list, as text for a frame and as rows of badges."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardgen.catalog.cards import markup
from cardgen.catalog.model import DisplayedField
from cardgen.faces.frames.formulas import Value
from cardgen.faces.marks import Box
from cardgen.faces.sizes import MM
from cardgen.faces.text.typesetting import MIN_FONT_SIZE

VALUE_FONT, LABEL_FONT = "heavy", "narrow"
_MIN_STACKED_SIZE = 9  # points; a smaller number goes beside its label
_GAP, _PADDING = 1.0, 1.3  # mm

WidthMeasurer = Callable[[str, float, str], float]  # (markup, size, font) -> width in mm


class Badge(NamedTuple):
    """Lengths are in mm. A tag, or a number set beside its label, has only a `label`."""

    item: DisplayedField
    value: str
    label: str
    box: Box
    label_size: float
    label_height: float


def compute_shown_values(
    shown: Sequence[DisplayedField] | None, has_text: bool
) -> dict[str, Value]:
    """Return the results of a frame's `shown(...)` function, by argument."""
    items: Sequence[DisplayedField] = shown or ()
    form_counts = Counter(item.form for item in items)
    has_prose = has_text or form_counts["text"] or form_counts["paragraph"]
    if not has_prose and (form_counts["flavour"] or form_counts["line"] >= form_counts["badge"]):
        # The lines are then the main content, and precede any flavour text.
        items = [s._replace(form="paragraph") if s.form == "line" else s for s in items]
    cost = next((item for item in items if item.form == "cost"), DisplayedField("", "", "", "cost"))
    lines = [_format_with_label(item) for item in items if item.form == "line"]
    return {
        "listed": shown is not None,
        "cost": cost.value,
        "cost_label": cost.label,
        "number": next((item.value for item in items if item.form in ("cost", "badge")), ""),
        "type": " · ".join(
            markup.to_plain_text(item.value) for item in items if item.form == "type"
        ),
        "badges": float(form_counts["badge"] + form_counts["tag"]),
        "lines": "\n".join(lines),
        "one_line": " · ".join(lines),
        "words": _format_body_text(items),
    }


def _format_body_text(shown: Sequence[DisplayedField]) -> str:
    paragraphs = [_format_with_label(item) for item in shown if item.form in ("text", "paragraph")]
    flavour = [markup.italicise(item.value) for item in shown if item.form == "flavour"]
    return "\n".join((*paragraphs, *flavour))


def _format_with_label(item: DisplayedField) -> str:
    has_label = item.label and item.form != "text"
    label = f"**{markup.escape(item.label.rstrip(':'))}:** " if has_label else ""
    return label + markup.escape_unpaired(item.value)


def arrange_badges(
    shown: Sequence[DisplayedField] | None, width: float, size: float, measure_width: WidthMeasurer
) -> list[list[Badge]]:
    """Arrange badges in rows of at most `width`, from the top left corner.

    `size` is the font size of the values, in points.
    """
    rows: list[list[Badge]] = []
    top = 0.0
    numbers, tags = (
        [
            _measure_badge(item, width, size, measure_width)
            for item in shown or ()
            if item.form == form
        ]
        for form in ("badge", "tag")
    )
    for badges in (numbers, tags) if size >= _MIN_STACKED_SIZE else (numbers + tags,):
        for row in _balance_rows(badges, width):
            left, height = 0.0, max(badge.box.height for badge in row)
            rows.append([])
            for badge in row:
                box = Box(left, top, left + badge.box.width, top + height)
                rows[-1].append(badge._replace(box=box))
                left = box.right + _GAP
            top += height + _GAP
    return rows


def _measure_badge(
    item: DisplayedField, available_width: float, size: float, measure_width: WidthMeasurer
) -> Badge:
    value = item.value if item.form == "badge" else ""
    label, label_size = (
        markup.escape(item.label) if value else f"**{markup.escape(item.label)}**",
        max(MIN_FONT_SIZE, size * 0.48),
    )
    if value and size < _MIN_STACKED_SIZE:
        value, label, label_size = "", f"{label} **{markup.escape_unpaired(value)}**".strip(), size
    max_content_width = available_width - 2 * _PADDING
    label_width = measure_width(label, label_size, LABEL_FONT) if label else 0
    line_count = (
        1
        if label_width <= max_content_width
        else int(1.2 * label_width / max(max_content_width, 1)) + 1
    )
    label_height = (line_count * 1.22 * label_size / MM + 0.3) * bool(label)
    value_width = max(measure_width(value, size, VALUE_FONT), 1.5 * size / MM) if value else 0
    width = min(max(value_width, label_width) + 0.05, max_content_width) + 2 * _PADDING
    height = label_height + (1.12 * size / MM + 0.9 if value else 0.8)
    return Badge(item, value, label, Box(0, 0, width, height), label_size, label_height)


def _balance_rows(badges: list[Badge], width: float) -> list[list[Badge]]:
    """Split `badges` into the fewest rows, avoiding a single badge on the last row
    where possible.
    """

    def fill_rows(max_per_row: int) -> list[list[Badge]]:
        rows: list[list[Badge]] = []
        for badge in badges:
            used_width = sum(other.box.width + _GAP for other in rows[-1]) if rows else width
            if not rows or len(rows[-1]) >= max_per_row or used_width + badge.box.width > width:
                rows.append([])
            rows[-1].append(badge)
        return rows

    greedy_rows = fill_rows(len(badges))
    balanced_rows = fill_rows(-(-len(badges) // len(greedy_rows))) if greedy_rows else greedy_rows
    return balanced_rows if len(balanced_rows) == len(greedy_rows) else greedy_rows
