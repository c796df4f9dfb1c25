"""Suggestions of free fonts for characters that no project font covers."""

import unicodedata
from collections.abc import Sequence

lazy from fontTools import unicodedata as scripts

from cardgen.faces.text.characters import SHAPING_CONTROLS, describe_character, is_emoji

_EMOJI, _MATH = "Noto Color Emoji", "Noto Sans Math"
_SYMBOLS, _MORE_SYMBOLS = "Noto Sans Symbols", "Noto Sans Symbols 2"
_HAN = "Noto Sans SC"
_HAN_BY_LANGUAGE = {"ja": "JP", "ko": "KR", "hant": "TC", "tw": "TC", "hk": "HK"}
_BY_SCRIPT = {
    **dict.fromkeys(("Latn", "Grek", "Cyrl"), "Noto Sans"),
    **dict.fromkeys(("Hira", "Kana"), "Noto Sans JP"),
    "Hani": _HAN,
    "Hang": "Noto Sans KR",
    "Bopo": "Noto Sans TC",
    "Tibt": "Noto Serif Tibetan",
    "Nkoo": "Noto Sans NKo",
}
# For characters that belong to no script. The first matching range applies.
_BY_RANGE = (
    (0x20D0, 0x20EF, _MATH),
    (0x0000, 0x218F, "Noto Sans"),
    (0x21E6, 0x21F0, _MORE_SYMBOLS),
    (0x2190, 0x22FF, _MATH),
    (0x2318, 0x2318, _MORE_SYMBOLS),
    (0x2324, 0x2328, _MORE_SYMBOLS),
    (0x232B, 0x232B, _MORE_SYMBOLS),
    (0x23CE, 0x23CF, _MORE_SYMBOLS),
    (0x2336, 0x237A, _MATH),
    (0x239B, 0x23B6, _MATH),
    (0x2300, 0x23E8, _SYMBOLS),
    (0x23E9, 0x245F, _MORE_SYMBOLS),
    (0x2460, 0x24FF, _SYMBOLS),
    (0x2500, 0x259F, "Noto Sans Mono"),
    (0x260A, 0x260D, _SYMBOLS),
    (0x2624, 0x262F, _SYMBOLS),
    (0x2638, 0x2653, _SYMBOLS),
    (0x2613, 0x2613, _SYMBOLS),
    (0x2669, 0x267E, _SYMBOLS),
    (0x2690, 0x269D, _SYMBOLS),
    (0x26A2, 0x26A9, _SYMBOLS),
    (0x26AD, 0x26BC, _SYMBOLS),
    (0x26E2, 0x26FF, _SYMBOLS),
    (0x271D, 0x2721, _SYMBOLS),
    (0x2776, 0x2793, _SYMBOLS),
    (0x25A0, 0x27BF, _MORE_SYMBOLS),
    (0x2800, 0x28FF, _MORE_SYMBOLS),
    (0x27C0, 0x2AFF, _MATH),
    (0x2B30, 0x2B4C, _MATH),
    (0x2B00, 0x2BFF, _MORE_SYMBOLS),
    (0x2E00, 0x2E7F, "Noto Sans"),
    (0x2E80, 0x33FF, _HAN),
    (0x4DC0, 0x4DFF, _MORE_SYMBOLS),
    (0xFE30, 0xFFEF, _HAN),
    (0x1D100, 0x1D1FF, "Noto Music"),
    (0x1D400, 0x1D7FF, _MATH),
    (0x1F100, 0x1F1E5, _SYMBOLS),
    (0x1F700, 0x1F77F, _SYMBOLS),
    (0x1F000, 0x1FBFF, _MORE_SYMBOLS),
)
_MAX_LISTED = 5


def describe_missing(graphemes: Sequence[str]) -> str:
    more = f" and {len(graphemes) - _MAX_LISTED} more" if len(graphemes) > _MAX_LISTED else ""
    return ", ".join(describe_character(grapheme[0]) for grapheme in graphemes[:_MAX_LISTED]) + more


def format_font_hint(graphemes: Sequence[str], language: str) -> str:
    families = list(
        dict.fromkeys(filter(None, (suggest_font_family(g, language) for g in graphemes)))
    )
    if "Noto Sans JP" in families and _HAN in families:
        families.remove(_HAN)
    if not families:
        return "add a font that does under `fonts` in game.yaml"
    lines = (
        f"`- {{id: {_to_font_id(name)}, regular: fonts/{get_font_file_name(name)}}}`"
        for name in families
    )
    return (
        f"save {' and '.join(families)} (free, from fonts.google.com) in fonts/, "
        f"and add {' and '.join(lines)} under the line `fonts:` in game.yaml"
    )


def suggest_font_family(grapheme: str, language: str) -> str:
    """The Noto family for a character, or "" if none is known."""
    character = SHAPING_CONTROLS.sub("", grapheme)[:1] or grapheme[0]
    if is_emoji(grapheme):
        return _EMOJI
    if unicodedata.category(character) in ("Cn", "Co"):
        return ""
    if "\u2160" <= character <= "\u2188":  # Roman numerals
        return _SYMBOLS
    script = scripts.script(character)
    if script in ("Zyyy", "Zinh", "Brai"):
        family = next((name for low, high, name in _BY_RANGE if low <= ord(character) <= high), "")
        block = scripts.block(character)
        if block in ("Arabic", "Devanagari", "Thai"):  # their punctuation and marks
            family = f"Noto Sans {block}"
    else:
        family = _BY_SCRIPT.get(script) or f"Noto Sans {scripts.script_name(script)}"
    if family == _HAN:
        regions = filter(None, map(_HAN_BY_LANGUAGE.get, language.lower().split("-")))
        return f"Noto Sans {next(regions, 'SC')}"
    return family


def get_font_file_name(family: str) -> str:
    return f"{family.replace(' ', '')}-Regular.ttf"


def _to_font_id(family: str) -> str:
    return family.lower().replace(" ", "-")
