"""The player aid in two columns. CSS columns would do it, but take WeasyPrint ten times as long."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from markupsafe import Markup

from cardgen.rulebook.model import ChapterText

_CHARACTERS_PER_LINE = 38  # approximate
_LINES_PER_PAGE = 45  # as _estimate_line_count counts them
_MAX_SPLIT_ROWS = 100  # far more than a column holds
# A pattern whose groups are the opening tags, the rows and the closing tags; and the tag that
# starts a row.
_SPLITTABLE_BLOCKS = (
    (re.compile(r'(?s)(<div class="scroll".*?<tbody>)(.*?)(</tbody>.*?</div>)'), "<tr>"),
    (re.compile(r"(?s)(<ul>)((?:(?!<[uo]l).)*?)(</ul>)"), "<li>"),
)
_BLOCK = re.compile(r"<(?:p|li|tr|h\d)\b")


@dataclass(frozen=True)
class Aid:
    title: str
    href: str
    columns: tuple[Markup, ...]


def build_aid(chapter: ChapterText) -> Aid:
    """Split at the heading that leaves the columns most even; one column if there is none.

    If a column would then be too long for a page, a table or list may run on into the second.
    """
    html = str(chapter.html)
    columns = min(_split_at_headings(html), key=_estimate_height, default=(html,))
    if _estimate_height(columns) > _LINES_PER_PAGE:
        columns = min((columns, *_split_at_rows(html)), key=_estimate_height)
    return Aid(chapter.title, chapter.href, tuple(map(Markup, columns)))


def _split_at_headings(html: str) -> Iterator[tuple[str, ...]]:
    for match in re.finditer("<h[23]", html):
        if (offset := match.start()) and _is_at_top_level(html[:offset]):
            yield html[:offset], html[offset:]


def _split_at_rows(html: str) -> Iterator[tuple[str, ...]]:
    """The second column repeats the table's header."""
    for pattern, row_tag in _SPLITTABLE_BLOCKS:
        for block in pattern.finditer(html):
            if not _is_at_top_level(html[: block.start()]):
                continue
            starts = [block.start(2) + match.start() for match in re.finditer(row_tag, block[2])]
            for offset in starts[2:-1][:_MAX_SPLIT_ROWS]:  # two rows or more on each side
                yield html[:offset] + block[3], block[1] + html[offset:]


def _estimate_height(columns: tuple[str, ...]) -> float:
    return max(map(_estimate_line_count, columns))


def _is_at_top_level(preceding_html: str) -> bool:
    return all(
        len(re.findall(rf"<{tag}\b", preceding_html)) == preceding_html.count(f"</{tag}>")
        for tag in ("blockquote", "li", "div")
    )


def _estimate_line_count(html: str) -> float:
    text_lines = len(Markup(html).striptags()) / _CHARACTERS_PER_LINE
    return text_lines + 0.7 * len(_BLOCK.findall(html)) + html.count("<h") + 2 * html.count("<img")
