"""Finds every error in a project in one run: data, decks, card layout, rules text and examples."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from cardgen.catalog import Card, Deck, Project, list_deck_names
from cardgen.catalog.decks.builder import read_deck
from cardgen.catalog.files.yaml_reader import read_yaml
from cardgen.catalog.formats.printer import load_offsets
from cardgen.catalog.loader import read_project
from cardgen.catalog.project import sort_diagnostics
from cardgen.core import limits
from cardgen.core.diagnostics import Diagnostic, InputError, SourceLocation, has_errors
from cardgen.faces.layout import lay_out_cards
from cardgen.faces.sizes import parse_size
from cardgen.playtest.jobs import describe_load_error
from cardgen.rulebook import validate_rulebook

_UNKNOWN_ID_MESSAGE = re.compile(r"unknown (card|class|colour|term) '([^']*)'")


@dataclass(frozen=True)
class CheckResult:
    name: str
    design_count: int
    deck_count: int
    example_count: int
    diagnostics: tuple[Diagnostic, ...]
    edition_count: int = 0

    def count_diagnostics(self, level: str) -> int:
        return sum(diagnostic.level == level for diagnostic in self.diagnostics)


def check_project(directory: Path | None, deck_name: str | None = None) -> CheckResult:
    """With `deck_name`, only that deck's cards, rules and examples are checked.

    Editions are checked last.
    """
    project = read_project(directory)
    result = replace(_check_edition(project, deck_name), edition_count=len(project.editions))
    for code in () if result.count_diagnostics("error") else project.editions:
        diagnostics = _check_edition(read_project(directory, code), deck_name).diagnostics
        result = replace(
            result, diagnostics=_deduplicate_diagnostics((*result.diagnostics, *diagnostics))
        )
    return result


def _check_edition(project: Project, deck_name: str | None) -> CheckResult:
    diagnostics = list(project.diagnostics)
    is_whole_project = deck_name is None
    decks, valid_decks = [], []
    for name in list_deck_names(project) if deck_name is None else [deck_name]:
        deck_diagnostics: list[Diagnostic] = []
        try:
            deck = read_deck(project, name, deck_diagnostics)
        except InputError as error:
            deck, deck_diagnostics = None, list(error.diagnostics)
        diagnostics += deck_diagnostics
        if deck:
            decks.append(deck)
            gaps = project.gaps.incomplete_packs.intersection(pack.id for pack in deck.packs)
            if not gaps and not has_errors(deck_diagnostics):
                valid_decks.append(deck)
    if any(deck.total > limits.MAX_DECK_CARDS for deck in decks) and has_errors(diagnostics):
        message = "the layout and the rules text will be checked once no deck is over the limit"
        diagnostics.append(Diagnostic(message, level="note"))
    else:
        diagnostics += _check_presentation(project, decks, valid_decks, is_whole_project)
    diagnostics += _check_printer_file(project)
    diagnostics += _check_game_scripts(project)
    return CheckResult(
        name=project.name if is_whole_project or not decks else decks[0].name,
        design_count=len(project.cards)
        if is_whole_project
        else sum(len(deck.cards) for deck in decks),
        deck_count=len(decks) if is_whole_project else 0,
        example_count=len(project.example_files) if is_whole_project else 0,
        diagnostics=_deduplicate_diagnostics(diagnostics),
    )


def _check_game_scripts(project: Project) -> list[Diagnostic]:
    """The scripts are parsed, never executed."""
    errors = filter(None, (game.ruleset.find_source_error() for game in project.games.values()))
    return [describe_load_error(error, project.directory) for error in errors]


def _check_presentation(
    project: Project, decks: list[Deck], valid_decks: list[Deck], is_whole_project: bool
) -> list[Diagnostic]:
    """The slow part: lay out the cards, and render the rules of each of `valid_decks`."""
    diagnostics: list[Diagnostic] = []
    # A card is checked at each size that it prints at; a card in no deck, at the size that the site
    # shows.
    cards_by_size: dict[str, tuple[SourceLocation | None, dict[str, Card]]] = {}
    for deck in decks:
        _, cards = cards_by_size.setdefault(deck.size, (deck.size_location, {}))
        cards.update((card.id, card) for card in deck.cards if not card.adjusted)
        if adjusted := [card for card in deck.cards if card.adjusted]:
            diagnostics += _check_layout(project, adjusted, deck.size, deck.size_location)
    if is_whole_project:
        deck_card_ids = {card.id for deck in decks for card in deck.cards if not card.adjusted}
        default_size = next(iter(cards_by_size)) if len(cards_by_size) == 1 else project.size
        cards_by_size.setdefault(project.size, (project.size_location, {}))
        cards_by_size[default_size][1].update(
            (id, card) for id, card in project.cards.items() if id not in deck_card_ids
        )
        for path in project.example_files.values():
            read_yaml(path, diagnostics)  # for its warnings; the rulebook loads and plays it
    for size, (location, cards) in cards_by_size.items():
        diagnostics += _check_layout(project, cards.values(), size, location)
    diagnostics += _suppress_cascading_errors(
        project, validate_rulebook(project, valid_decks, is_whole_project)
    )
    return diagnostics


def _check_layout(
    project: Project, cards: Iterable[Card], size: str, size_location: SourceLocation | None
) -> Iterable[Diagnostic]:
    try:
        parsed = parse_size(size)
    except InputError as error:
        return [replace(diagnostic, location=size_location) for diagnostic in error.diagnostics]
    try:
        return lay_out_cards(project, cards, parsed).diagnostics
    except InputError as error:
        return error.diagnostics


def _check_printer_file(project: Project) -> Iterable[Diagnostic]:
    try:
        load_offsets(project.directory)
    except InputError as error:
        return error.diagnostics
    return ()


def _suppress_cascading_errors(
    project: Project, diagnostics: Iterable[Diagnostic]
) -> Iterator[Diagnostic]:
    """Drop unknown-reference errors whose target is missing only because of an error already
    reported.
    """
    gaps = project.gaps
    for diagnostic in diagnostics:
        missing = _UNKNOWN_ID_MESSAGE.findall(diagnostic.message)
        if not missing or not all(
            kind in gaps.incomplete_kinds or (kind == "card" and target_id in gaps.missing_cards)
            for kind, target_id in missing
        ):
            yield diagnostic


def _deduplicate_diagnostics(diagnostics: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
    """An error in an entry that generates a card for each colour is reported once."""
    unique: dict[tuple[SourceLocation | None, str], Diagnostic] = {}
    for diagnostic in diagnostics:
        unique.setdefault((diagnostic.location, diagnostic.message), diagnostic)
    return sort_diagnostics(list(unique.values()))
