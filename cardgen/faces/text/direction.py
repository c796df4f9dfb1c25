"""Paragraph direction and visual character order, by the Unicode bidirectional algorithm."""

import re
import unicodedata
from typing import NamedTuple

lazy from bidi import get_display

_RTL_CHARACTERS = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_TAG_BLOCK_START = 0xE0000  # Unicode tag characters: an invisible copy of ASCII
_TO_TAGS = {code: _TAG_BLOCK_START + code for code in range(0x20, 0x7F)}
_FROM_TAGS = {tag: code for code, tag in _TO_TAGS.items()}
_TAGS_AS_JOINERS = dict.fromkeys(range(_TAG_BLOCK_START, _TAG_BLOCK_START + 0x80), "\u200d")
_ISOLATE = re.compile("[\u2066-\u2068]")
_LABEL = re.compile(r"a(\d+)z|z(\d+)a")


class VisualPosition(NamedTuple):
    """A character's position if its paragraph were one line.

    A shorter line keeps the same relative order.
    """

    rank: int  # from the left
    rtl: bool


def is_rtl(text: str, default: bool) -> bool:
    """Decide by the first strong character outside any isolate, or return `default` if there is
    none.
    """
    isolate_depth = 0
    for character in text:
        bidi_class = unicodedata.bidirectional(character)
        if bidi_class in ("L", "R", "AL") and not isolate_depth:
            return bidi_class != "L"
        isolate_depth = max(
            0, isolate_depth + (bidi_class in ("LRI", "RLI", "FSI")) - (bidi_class == "PDI")
        )
    return default


def compute_visual_positions(paragraph: str, rtl: bool) -> list[VisualPosition] | None:
    """Return the position of each character, or None if all the text is left-to-right.

    python-bidi returns only the reordered text. Each character is therefore labelled with its index
    in tag characters, which the algorithm ignores but moves and reverses with the preceding
    character.
    """
    if not rtl and (paragraph.isascii() or not _RTL_CHARACTERS.search(paragraph)):
        return None
    labelled = "".join(
        character + f"a{index}z".translate(_TO_TAGS)
        for index, character in enumerate(paragraph.translate(_TAGS_AS_JOINERS))
    )
    # End with a strong mark outside any isolate, or the last label would count as trailing
    # whitespace.
    end = "\u2069" * len(_ISOLATE.findall(paragraph)) + ("\u200f" if rtl else "\u200e")
    reordered = str(get_display(labelled + end, base_dir="R" if rtl else "L"))
    labels = "".join(c for c in reordered if ord(c) in _FROM_TAGS).translate(_FROM_TAGS)
    positions_by_index = {
        int(forwards or backwards[::-1]): VisualPosition(rank, not forwards)
        for rank, (forwards, backwards) in enumerate(_LABEL.findall(labels))
    }
    return [positions_by_index[index] for index in range(len(paragraph))]
