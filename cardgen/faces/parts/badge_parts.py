"""Expands a frame's `badges` part into a shape part and text parts for each shown field."""

from collections.abc import Iterator

from cardgen.faces import colours
from cardgen.faces.frames.evaluation import FrameScope
from cardgen.faces.frames.formulas import FormulaReferences, Value
from cardgen.faces.frames.frame_files import Part, Setting
from cardgen.faces.frames.keys import SettingKind
from cardgen.faces.frames.shown_fields import LABEL_FONT, VALUE_FONT, Badge
from cardgen.faces.marks import Box
from cardgen.faces.text.direction import is_rtl
from cardgen.faces.text.typesetting import ALIGNMENTS

_CORNER_RADIUS = 1.4  # mm


def expand_badges_part(scope: FrameScope, part: Part, is_rtl_language: bool) -> Iterator[Part]:
    bounds, size = scope.get_box(part.name), scope.get_number(part, "value_size", 13, minimum=1)
    labels = (item.label for item in scope.shown_fields or () if item.form in ("badge", "tag"))
    rtl = is_rtl(" ".join(labels), is_rtl_language)
    alignment = ALIGNMENTS[scope.get_choice(part, "align", ALIGNMENTS, "centre")][rtl]
    colour = scope.get_text(part, "colour", colours.NEAR_BLACK)
    fill = scope.get_text(part, "fill", colours.mix_colours(colour, colours.WHITE, 0.85))
    for row in scope.get_badge_rows(bounds.width, size):
        left = bounds.left + (bounds.width - row[-1].box.right) * alignment
        for badge in row:
            mirror_offset = row[-1].box.right - badge.box.right - badge.box.left
            box = badge.box.move_by(left + mirror_offset * rtl, bounds.top)
            yield from _create_badge_parts(scope, part, badge._replace(box=box), size, colour, fill)


def _create_badge_parts(
    scope: FrameScope, owner: Part, badge: Badge, size: float, colour: str, fill: str
) -> Iterator[Part]:
    def create_part(type_: str, box: Box, **values: Value) -> Part:
        settings = {
            key: _create_constant_setting(key, value, owner) for key, value in values.items()
        }
        return Part(
            scope.add_box(f"{owner.name}: {badge.item.field}", box),
            type_,
            "card",
            settings,
            owner.location,
        )

    box = badge.box
    label: dict[str, Value] = {"text": badge.label, "markup": True}
    if not badge.value:
        is_tag = badge.item.form == "tag"
        yield create_part(
            "shape",
            box,
            fill=colour if is_tag else fill,
            radius=min(box.height / 2, 2 * _CORNER_RADIUS),
        )
        yield create_part(
            "text", box.expand_by(-0.3), font=LABEL_FONT, size=badge.label_size, **label
        )
        return
    divider_y = box.bottom - badge.label_height - 0.45
    yield create_part("shape", box, fill=fill, radius=_CORNER_RADIUS)
    value_box, label_box = (
        box._replace(top=box.top + 0.45, bottom=divider_y),
        box._replace(top=divider_y),
    )
    yield create_part(
        "text", value_box, text=badge.value, markup=True, font=VALUE_FONT, size=size, colour=colour
    )
    label_box = label_box._replace(bottom=box.bottom - 0.45)
    yield create_part(
        "text",
        label_box,
        font=LABEL_FONT,
        size=badge.label_size,
        colour=colours.NEAR_BLACK,
        **label,
    )


def _create_constant_setting(key: str, value: Value, owner: Part) -> Setting:
    kind = SettingKind.TEXT if isinstance(value, str) else SettingKind.NUMBER
    return Setting(key, kind, lambda _: value, FormulaReferences(), owner.location)
