"""Lays out a long card reference in chunks, so that an edit invalidates only one of them.

Each chunk is a separate document that starts on a new page and has no footer. The rest of the book
is the skeleton, which has an empty placeholder page, with its footer, for each chunk page. The
skeleton changes only if a page number that it cites changes, or the height of the last chunk page.

Page numbers are passed in `data-page` attributes, because `target-counter()` cannot refer to
another document. WeasyPrint also lays out a page that uses that function eight times.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from html import unescape
from itertools import pairwise
from pathlib import Path
from typing import Protocol
from urllib.parse import unquote
from zlib import crc32

from cardgen.rulebook.printing.book import MAX_UNSORTED_ENTRIES
from cardgen.rulebook.printing.html import PAGE_COUNTER, insert_style
from cardgen.rulebook.printing.layout import BookLayout, Layout, index_anchors

MIN_CHUNKED_ENTRIES = 20  # a shorter reference does not justify a forced page break
MIN_CHUNK_ENTRIES, MAX_CHUNK_ENTRIES = 48, 128
_BOUNDARY_INTERVAL = 24  # one entry in this many, selected by its id, may start a chunk
_MAX_PASSES = 4

# CSS whose effect in a chunk depends on the pages or the elements outside that chunk.
_CONTEXT_DEPENDENT_CSS = re.compile(
    rb"(?i)@page|page_reference|string-set|counters?\(|counter-(?:reset|set|increment)|running\("
    rb"|:(?:nth|first|last)-(?:child|of-type|last)|column(?:s|-count|-width)\s*:"
    rb"|:\s*(?:footnote|recto|verso)|position\s*:\s*fixed|break-\w+\s*:\s*(?:left|right)"
)
_REFERENCE_TAG = '<section class="chapter reference">'
_TAG = re.compile(r"(?is)<(style|script)\b.*?</\1>|<(/?)([a-z][\w-]*)[^>]*>")
_STYLE = re.compile(r"(?is)<style\b.*?</style>")
_VOID_TAGS = frozenset(("br", "col", "embed", "hr", "img", "input", "link", "meta", "wbr"))
_HREF = r"""[^>]*?\shref=["']#(?P<target>[^"']*)"""
_LINK = re.compile(rf"<a\b{_HREF}")
_CHAPTER_LINK = re.compile(rf"<a\b(?=[^>]*\bref-chapter\b){_HREF}")
_START, _END, _PLACEHOLDER = "chunk:start", "chunk:end", "chunk:placeholder"
_DEAD_LINK_CSS = '[data-page=""]::after { content: none !important }'
_CHUNK_CSS = """
@page {
  @bottom-left { content: none !important }
  @bottom-center { content: none !important }
  @bottom-right { content: none !important }
}
html, body, main, .reference { background: none !important }
[id="chunk:start"] + * { margin-top: 0 !important }
"""


class DocumentRenderer(Protocol):
    def __call__(self, html: str, *, draw: bool = True) -> Layout: ...


@dataclass(frozen=True)
class _Block:
    """A child element of the card reference."""

    offset: int
    tag_name: str
    start_tag: str

    @property
    def is_entry(self) -> bool:
        return self.tag_name == "article"


@dataclass(frozen=True)
class _SplitBook:
    before: str
    chunks: Sequence[str]
    after: str
    chunk_prefix: str  # the document's head, and the start tags of the chunks' ancestors
    heading: str  # the reference's heading, if it is in the first chunk


def supports_chunks(template_directory: Path) -> bool:
    """False if a custom template in `template_directory` needs the book to be laid out whole."""
    return not any(
        _CONTEXT_DEPENDENT_CSS.search(file.read_bytes())
        for file in template_directory.rglob("*")
        if file.suffix in (".css", ".html") and file.is_file()
    )


def lay_out_in_chunks(html: str, render: DocumentRenderer) -> BookLayout | None:
    """None if the book must be laid out whole. `render` must be memoized.

    Page numbers depend on the layout, and the reverse. So the layout is repeated until they are
    stable, always from the same initial values, for reproducibility.
    """
    html = insert_style(html.replace(PAGE_COUNTER, "attr(data-page)"), _DEAD_LINK_CSS)
    if not (book := _split_book(html)):
        return None
    page_indexes: dict[str, int] = {}
    for _ in range(_MAX_PASSES):
        chunks = [
            render(
                _build_chunk_html(book, chunk, page_indexes),
                draw=bool(page_indexes) or not _CHAPTER_LINK.search(chunk),
            )
            for chunk in book.chunks
        ]
        pages = [page for chunk in chunks for page in chunk.pages]
        if not all(_START in chunk.pages[0].anchors for chunk in chunks):
            return None  # a stylesheet hides the reference
        height = pages[-1].anchors[_END][1] - chunks[-1].pages[0].anchors[_START][1]
        skeleton_html = _build_skeleton_html(book, len(pages), height)
        skeleton = render(
            _add_page_numbers(skeleton_html, _LINK, page_indexes), draw=bool(page_indexes)
        )
        placeholders = [
            index
            for index, page in enumerate(skeleton.pages)
            if any(name.startswith(_PLACEHOLDER) for name in page.anchors)
        ]
        if len(placeholders) != len(pages):
            return None  # a stylesheet prevents the page breaks
        layout = _merge_last_page(BookLayout(skeleton, chunks, placeholders[0]), placeholders[-1])
        previous_indexes, page_indexes = page_indexes, index_anchors(layout.pages)
        if page_indexes == previous_indexes:
            return layout
    return None


def _merge_last_page(layout: BookLayout, page_index: int) -> BookLayout:
    """The skeleton's text resumes on the last chunk page, which therefore has anchors from both."""
    *chunks, last_chunk = layout.chunks
    *pages, page = last_chunk.pages
    resumed = layout.skeleton.pages[page_index]
    end = page.anchors[_END][1]
    page = replace(
        page,
        anchors={**resumed.anchors, **page.anchors},
        bookmarks=[*page.bookmarks, *(b for b in resumed.bookmarks if b.position[1] >= end - 1)],
        link_targets=[*page.link_targets, *resumed.link_targets],
    )
    return replace(layout, chunks=[*chunks, replace(last_chunk, pages=[*pages, page])])


def _split_book(html: str) -> _SplitBook | None:
    open_tags: list[re.Match[str]] = []
    ancestors: list[re.Match[str]] = []
    blocks: list[_Block] = []
    for tag in _TAG.finditer(html):
        if tag[1] or (name := tag[3].lower()) in _VOID_TAGS or tag[0].endswith("/>"):
            continue
        if not tag[2]:
            if len(open_tags) == len(ancestors) > 0:
                blocks.append(_Block(tag.start(), name, tag[0]))
            open_tags.append(tag)
            if tag[0] == _REFERENCE_TAG:
                ancestors = open_tags.copy()
        elif not open_tags or open_tags.pop()[3].lower() != name:
            return None  # a custom template omits an end tag
        elif len(open_tags) < len(ancestors):
            break
    else:
        return None
    body = next((ancestor for ancestor in ancestors if ancestor[3].lower() == "body"), None)
    if not body or sum(block.is_entry for block in blocks) < MIN_CHUNKED_ENTRIES:
        return None
    first = _find_first_chunk_start(blocks)
    offsets = [blocks[first].offset, *_find_boundaries(blocks[first:]), tag.start()]
    body_styles = "".join(_STYLE.findall(html, body.end()))
    head = insert_style(html[: body.start()] + body_styles, _CHUNK_CSS)
    start_tags = "".join(ancestor[0] for ancestor in ancestors[ancestors.index(body) :])
    return _SplitBook(
        before=html[: offsets[0]],
        chunks=[html[start:end] for start, end in pairwise(offsets)],
        after=html[offsets[-1] :],
        chunk_prefix=head + start_tags,
        heading=html[blocks[0].offset : blocks[1].offset]
        if not first and blocks[0].tag_name == "h1"
        else "",
    )


def _find_first_chunk_start(blocks: Sequence[_Block]) -> int:
    """A short first class stays in the skeleton with the heading, and fills the preceding page."""
    headings = [index for index, block in enumerate(blocks) if block.tag_name == "h2"]
    if len(headings) > 1 and sum(b.is_entry for b in blocks[: headings[1]]) <= MAX_UNSORTED_ENTRIES:
        return headings[1]
    return 0


def _find_boundaries(blocks: Sequence[_Block]) -> Iterator[int]:
    """The offsets at which chunks start. They depend on ids, and never on the entries' text."""
    chunk_size, remaining_count = 0, sum(block.is_entry for block in blocks)
    for previous, block in pairwise(blocks):
        chunk_size += previous.is_entry
        remaining_count -= previous.is_entry
        is_candidate = block.tag_name == "h2" or (
            previous.is_entry
            and block.is_entry
            and (
                chunk_size >= MAX_CHUNK_ENTRIES
                or crc32(block.start_tag.encode()) % _BOUNDARY_INTERVAL == 0
            )
        )
        if is_candidate and chunk_size >= MIN_CHUNK_ENTRIES and remaining_count:
            yield block.offset
            chunk_size = 0


def _add_page_numbers(html: str, links: re.Pattern[str], page_indexes: Mapping[str, int]) -> str:
    """Each number is 0 if `page_indexes` is empty, and blank for a link that has no target."""

    def add_page_number(link: re.Match[str]) -> str:
        index = page_indexes.get(unquote(unescape(link["target"]))) if page_indexes else -1
        return f'<a data-page="{"" if index is None else index + 1}"{link[0].removeprefix("<a")}'

    return links.sub(add_page_number, html)


def _build_chunk_html(book: _SplitBook, chunk: str, page_indexes: Mapping[str, int]) -> str:
    content = _add_page_numbers(chunk, _CHAPTER_LINK, page_indexes)
    return f"{book.chunk_prefix}{_format_anchor(_START)}{content}{_format_anchor(_END)}"


def _build_skeleton_html(book: _SplitBook, page_count: int, last_height: float) -> str:
    placeholders = []
    for index in range(page_count):
        # The hidden heading sets the footer's chapter title.
        content = _format_anchor(f"{_PLACEHOLDER}{index}") + ("" if index else book.heading)
        height = f"{last_height:.2f}px" if index == page_count - 1 else "auto"
        placeholders.append(
            f'<div style="break-before: page; visibility: hidden; height: {height}; '
            f'min-height: 1px">{content}</div>'
        )
    return book.before + "".join(placeholders) + book.after


def _format_anchor(name: str) -> str:
    return f'<div id="{name}" style="position: absolute"></div>'
