"""The piece sizes that the deck builder may print, and their layouts on A4 and on Letter."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from cardgen.catalog.model import Project
from cardgen.core.diagnostics import InputError
from cardgen.faces.sizes import CardSize, parse_size
from cardgen.sheets.imposition.grid import Piece
from cardgen.sheets.print_kit import SheetTemplates, plan_sheet_templates
from cardgen_engine.kernel.language import Language

HOME_PAPERS = ("a4", "letter")


@dataclass(frozen=True)
class PrintPlan:
    pieces: tuple[Piece, ...]  # the largest first
    by_size: dict[str, dict[str, Piece]]  # by deck size, then by card size or ""
    papers: dict[str, SheetTemplates]

    @property
    def version(self) -> str:
        """Lets a page that was left open detect a kit built for another plan."""
        return hashlib.sha256(repr(self).encode()).hexdigest()[:12]


def build_print_plan(project: Project, deck_sizes: Sequence[str]) -> PrintPlan:
    card_sizes = dict.fromkeys(card.size for card in project.cards.values())
    by_size = {}
    for size in deck_sizes:
        with suppress(InputError):  # a size at which nothing is printed
            deck_size = parse_size(size)
            by_size[size] = {
                card_size: Piece.from_size(parse_size(card_size or size), 0, deck_size)
                for card_size in card_sizes
            }
    unique_pieces = dict.fromkeys(piece for pieces in by_size.values() for piece in pieces.values())
    pieces = tuple(sorted(unique_pieces, key=lambda piece: -piece.width * piece.height))
    papers = HOME_PAPERS if project.publish.print_files else ()
    return PrintPlan(pieces, by_size, {name: plan_sheet_templates(name, pieces) for name in papers})


def format_card_size(language: Language, size: CardSize) -> str:
    width, height = map(language.format_decimal, (size.width, size.height))
    if size.disc:
        text = language.translate("{width} mm round", width=width)
    else:
        text = language.translate("{width} \u00d7 {height} mm", width=width, height=height)
    return text.replace(" ", "\N{NO-BREAK SPACE}")
