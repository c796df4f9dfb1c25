"""The user's options for the book, and the page size derived from them."""

from dataclasses import dataclass

from cardgen.core.diagnostics import InputError, describe_unknown


@dataclass(frozen=True)
class PageSize:
    name: str
    width: float  # mm
    height: float

    @property
    def small(self) -> bool:
        return self.width < 180


A3, A4, A5 = PageSize("A3", 297, 420), PageSize("A4", 210, 297), PageSize("A5", 148.5, 210)
LETTER, HALF_LETTER = PageSize("Letter", 215.9, 279.4), PageSize("half Letter", 139.7, 215.9)

_PAGE_SIZES = {"a4": A4, "letter": LETTER, "a5": PageSize("A5", 148, 210), "a3": A4}
# Half of A5 is too small to read, so an A5 booklet is one with A5 pages.
_BOOKLET_SIZES = {"a4": (A5, A4), "letter": (HALF_LETTER, LETTER), "a5": (A5, A4), "a3": (A4, A3)}


@dataclass(frozen=True)
class RulebookOptions:
    paper: str = "a4"
    booklet: bool = False
    low_ink: bool = False

    def __post_init__(self) -> None:
        if self.paper.lower() not in _PAGE_SIZES:
            raise InputError(describe_unknown("paper", self.paper, _PAGE_SIZES))

    @property
    def page(self) -> PageSize:
        return (
            _BOOKLET_SIZES[self.paper.lower()][0]
            if self.booklet
            else _PAGE_SIZES[self.paper.lower()]
        )

    @property
    def sheet(self) -> PageSize:
        """The size of the paper in the printer."""
        return _BOOKLET_SIZES[self.paper.lower()][1] if self.booklet else self.page
