"""The cacheable result of laying out one HTML document."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

type Point = tuple[float, float]  # CSS pixels from the top left of the page


@dataclass(frozen=True)
class Bookmark:
    level: int
    label: str
    position: Point
    is_closed: bool


@dataclass(frozen=True)
class PageLayout:
    height: float  # CSS pixels
    anchors: Mapping[str, Point]
    bookmarks: Sequence[Bookmark]
    link_targets: Sequence[str]  # anchor names, which may belong to another document


@dataclass(frozen=True)
class Layout:
    pages: Sequence[PageLayout]
    pdf: bytes  # with placeholder card images; empty if the pages were not drawn
    overflows: Mapping[int, str]  # by page index, the first text that is outside the page
    errors: Sequence[str]  # WeasyPrint's log messages


@dataclass(frozen=True)
class BookLayout:
    """`skeleton` has every page of the book, and a placeholder page for each page of `chunks`."""

    skeleton: Layout
    chunks: Sequence[Layout] = ()
    first_chunk_page: int = 0  # the page index of the first placeholder

    @property
    def pages(self) -> list[PageLayout]:
        pages = list(self.skeleton.pages)
        chunk_pages = [page for chunk in self.chunks for page in chunk.pages]
        pages[self.first_chunk_page : self.first_chunk_page + len(chunk_pages)] = chunk_pages
        return pages

    @property
    def overflows(self) -> dict[int, str]:
        overflows, offset = dict(self.skeleton.overflows), self.first_chunk_page
        for chunk in self.chunks:
            overflows |= {offset + index: text for index, text in chunk.overflows.items()}
            offset += len(chunk.pages)
        return overflows


def index_anchors(pages: Sequence[PageLayout]) -> dict[str, int]:
    """The index of the first page that has each anchor."""
    return {name: index for index, page in [*enumerate(pages)][::-1] for name in page.anchors}
