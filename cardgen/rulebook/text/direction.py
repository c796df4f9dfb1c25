"""Marks paragraphs and names whose text direction differs from the page's.

WeasyPrint lacks dir="auto" and <bdi>.
"""

import re
from dataclasses import replace
from html import unescape

from cardgen.faces.text import direction
from cardgen_engine.kernel.transcript import Words

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")
# A block element that contains no other block.
_LEAF_BLOCK = re.compile(
    r"(?s)<(p|li|h[1-6]|dd|dt|td|th)\b([^>]*)>(?=((?:(?!<(?:p|li|div|ul|ol)\b).)*?)</\1>)"
)
_NOT_TEXT = re.compile(r"(?s)<svg\b.*?</svg>|<[^>]*>|[\u2066\u2067].*?\u2069")
_LINKED_NAME = re.compile(r"(<a [^>]*>(?:<img [^>]*>)?)([^<]+?)(?=</a>| <small)")


def isolate_name(name: str, is_rtl: bool) -> str:
    """Wrap `name` in a bidi isolate, so that it is ordered as on its card and its numbers do not
    join adjacent text.
    """
    if direction.is_rtl(name, is_rtl):
        return f"\N{RIGHT-TO-LEFT ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    return f"\N{LEFT-TO-RIGHT ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}" if is_rtl else name


def isolate_card_names(display_names: Words) -> Words:
    """For HTML only: terminal and JSON output use the unchanged names."""
    is_rtl = display_names.language.is_rtl
    return replace(
        display_names,
        cards={id: isolate_name(name, is_rtl) for id, name in display_names.cards.items()},
    )


def add_text_directions(html: str, is_rtl: bool) -> str:
    """A block's direction is that of most of its letters, as a name in another script may come
    first.
    """
    if not is_rtl and not _RIGHT_TO_LEFT.search(html):
        return html

    def mark_block(block: re.Match[str]) -> str:
        text = unescape(_NOT_TEXT.sub("", block[3]))
        rtl_majority = 2 * len(_RIGHT_TO_LEFT.findall(text)) - sum(map(str.isalpha, text))
        first = next(filter(str.isalpha, text), "")
        if is_rtl and _RIGHT_TO_LEFT.match(first):  # however long the Latin names in it
            return block[0]
        if " dir=" in block[2] or not rtl_majority or (rtl_majority > 0) == is_rtl:
            return block[0]
        return f'<{block[1]}{block[2]} dir="{"ltr" if is_rtl else "rtl"}">'

    def isolate_link(link: re.Match[str]) -> str:
        opening, name = link.groups()
        has_neutral_edge = not (name[0].isalpha() and name[-1].isalpha())
        return opening + isolate_name(name, is_rtl) if has_neutral_edge else link[0]

    return _LINKED_NAME.sub(isolate_link, _LEAF_BLOCK.sub(mark_block, html))
