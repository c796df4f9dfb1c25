"""Every key that a frame can use. docs/frames.md documents each, and a test checks that it does."""

from enum import Enum


class SettingKind(Enum):
    NUMBER = "a formula that gives a number or a condition"
    COLOUR = "a formula that gives a colour"
    TEXT = "text, with {formulas} in braces"


SECTIONS = {"colours": SettingKind.COLOUR, "numbers": SettingKind.NUMBER, "words": SettingKind.TEXT}

HORIZONTAL_KEYS = ("left", "right", "x", "width")
VERTICAL_KEYS = ("top", "bottom", "y", "height")
BUILTIN_BOXES = ("card", "safe")
FIT_MODES = ("crop", "fit", "stretch")
LOW_INK_MODES = ("outline", "keep", "drop")


def _build_key_kinds(
    numbers: str = "", colours: str = "", texts: str = ""
) -> dict[str, SettingKind]:
    groups = (
        (SettingKind.NUMBER, numbers),
        (SettingKind.COLOUR, colours),
        (SettingKind.TEXT, texts),
    )
    return {key: kind for kind, keys in groups for key in keys.split()}


# `type`, `in` and `before` are names, not formulas, and every part has them too.
STRUCTURAL_KEYS = ("type", "in", "before")
COMMON_KEYS = _build_key_kinds(
    " ".join((*HORIZONTAL_KEYS, *VERTICAL_KEYS, "size inset show mirror repeat repeat_x repeat_y")),
    texts="low_ink",
)
PART_KEYS = {
    "shape": _build_key_kinds(
        "radius points line step centre_x centre_y",
        "fill stroke pattern_colour",
        "shape pattern icon",
    ),
    "text": _build_key_kinds(
        "min_size lines leading tracking markup balance underline optional line",
        "colour stroke",
        "text font align valign",
    ),
    "icon": _build_key_kinds(colours="colour", texts="icon"),
    "art": _build_key_kinds("radius points", texts="shape"),
    "image": _build_key_kinds("radius points has_bleed", texts="file fit shape"),
    "badges": _build_key_kinds("value_size", "colour fill", "align"),
    "ring": _build_key_kinds("line", texts="colours"),
    "orbit": _build_key_kinds("line tilt", "colour"),
    "pips": _build_key_kinds("count pip_size", "colour", "icon"),
}
