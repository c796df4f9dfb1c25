"""Build a project's model from its parsed files."""

from dataclasses import replace
from pathlib import Path

from cardgen.catalog import defaults
from cardgen.catalog.cards.appearance import read_back, read_fonts
from cardgen.catalog.cards.builder import CardBuilder
from cardgen.catalog.cards.packs import build_packs
from cardgen.catalog.files.discovery import find_data_files
from cardgen.catalog.files.paths import slugify
from cardgen.catalog.formats.project_files import ProjectFile
from cardgen.catalog.games import read_games
from cardgen.catalog.languages.catalogues import read_language, warn_untranslated_phrases
from cardgen.catalog.linked.resolvers import build_cell_resolvers
from cardgen.catalog.model import Back, Card, Project, ProjectGaps, PublishSettings
from cardgen.catalog.notes import read_chapters, read_glossary
from cardgen.catalog.sources import ProjectSources
from cardgen.catalog.symbols import SymbolTable, build_symbol_table
from cardgen.core.diagnostics import Diagnostic, SourceLocation, describe_unknown
from cardgen.spreadsheets.options import ICON

_ALL_DECKS = "all"


def build_project(
    sources: ProjectSources, diagnostics: list[Diagnostic], is_standalone: bool = False
) -> Project:
    """`is_standalone` is for a spreadsheet without a project, whose directory has no data files."""
    directory = sources.directory
    game = sources.game
    language = read_language(game.language, None if is_standalone else directory, diagnostics)
    diagnostics += warn_untranslated_phrases(language, directory)
    games = read_games(game, None if is_standalone else directory, language, diagnostics)
    symbols = build_symbol_table(sources, games, language, diagnostics)
    diagnostics += symbols.pack_ids.validate_references(game.pack_order, game, "pack_order")
    diagnostics += symbols.pack_ids.validate_references(game.scenario_packs, game, "scenario_packs")
    standalone_pack = sources.packs.get(sources.argument_pack_id) if is_standalone else None
    name = (
        standalone_pack.name
        if standalone_pack
        else game.name or defaults.id_to_title(directory.name) or "Cards"
    )
    back = read_back(game.back, Back(name=name), directory, diagnostics)
    if not game.back or "name" not in game.back.model_fields_set:
        back = replace(back, name="" if back.art else name)
    builder = CardBuilder(sources, symbols, back, diagnostics)
    packs, incomplete_packs = build_packs(sources, symbols, builder, diagnostics)
    cards = {card.id: card for pack in packs.values() for card in pack.cards}
    deck_files = {} if is_standalone else _find_deck_files(directory, diagnostics)
    spreadsheet_packs = {
        k for k, pack in sources.packs.items() if pack.imported or k in sources.spreadsheets
    }
    if spreadsheet_packs:
        spreadsheet_cards = (card for card in cards.values() if card.pack in spreadsheet_packs)
        diagnostics += builder.shorthand.warn_unknown_tokens(
            spreadsheet_cards, build_cell_resolvers(directory, {})[ICON]
        )
    return Project(
        directory=directory,
        language=language,
        name=name,
        tagline=game.tagline,
        version=game.version,
        credits=game.credits,
        words={key: language.translate(word) for key, word in defaults.WORDS.items()} | game.words,
        shorthand=game.shorthand,
        size=game.size,
        size_location=game.get_location("size"),
        default_deck=_resolve_default_deck(game, deck_files, diagnostics),
        publish=_read_publish(game, deck_files, diagnostics),
        scenario_packs=game.scenario_packs,
        min_colours=game.min_colours,
        back=back,
        games=games,
        colours=symbols.colours | {c.id: c for pack in packs.values() for c in pack.colours},
        classes=builder.get_declared_classes()
        | {c.card_class.id: c.card_class for c in cards.values()},
        packs=packs,
        cards=cards,
        fonts=read_fonts(game, directory, diagnostics),
        glossary=read_glossary(sources.terms, symbols, diagnostics),
        chapters=() if is_standalone else read_chapters(directory, symbols, diagnostics),
        deck_files=deck_files,
        example_files={}
        if is_standalone
        else find_data_files(directory, "examples", diagnostics, recursive=True),
        gaps=_compute_gaps(sources, symbols, cards, incomplete_packs),
        # Evaluated last, after every diagnostic is collected.
        diagnostics=sort_diagnostics(diagnostics),
    )


def _compute_gaps(
    sources: ProjectSources,
    symbols: SymbolTable,
    cards: dict[str, Card],
    incomplete_packs: set[str],
) -> ProjectGaps:
    built_ids = {*cards, *(card.family for card in cards.values())}
    completeness = {
        "card": symbols.card_ids.is_complete,
        "class": symbols.class_ids.is_complete and not incomplete_packs,
        "colour": symbols.colour_ids.is_complete and not incomplete_packs,
        "term": sources.has_all_terms,
    }
    return ProjectGaps(
        incomplete_packs=frozenset(incomplete_packs),
        missing_cards=frozenset(symbols.card_ids.known - built_ids if incomplete_packs else ()),
        unreadable_packs=frozenset(symbols.unreadable_packs),
        incomplete_kinds=frozenset(kind for kind, complete in completeness.items() if not complete),
    )


def sort_diagnostics(diagnostics: list[Diagnostic]) -> tuple[Diagnostic, ...]:
    """Deduplicate `diagnostics` and order them by file, then by line."""
    files = list(
        dict.fromkeys(
            diagnostic.location and diagnostic.location.file for diagnostic in diagnostics
        )
    )
    ranks = {file: rank for rank, file in enumerate(files)}

    def get_sort_key(diagnostic: Diagnostic) -> tuple[int, int]:
        location = diagnostic.location
        return (ranks[location.file], location.line or 0) if location else (ranks[None], 0)

    return tuple(sorted(dict.fromkeys(diagnostics), key=get_sort_key))


def _find_deck_files(directory: Path, diagnostics: list[Diagnostic]) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for path in find_data_files(directory, "decks", diagnostics).values():
        if (first := files.setdefault(derive_deck_id(path), path)) != path:
            message = f"{first.name} is also the deck '{derive_deck_id(path)}'; rename one"
            diagnostics.append(Diagnostic(message, SourceLocation(path)))
    return files


def derive_deck_id(path: Path) -> str:
    """An id that is safe as a directory name and in a URL, for any file name."""
    return slugify(path.stem) or "deck"


def _read_publish(
    game: ProjectFile, files: dict[str, Path], diagnostics: list[Diagnostic]
) -> PublishSettings:
    if (entry := game.publish) is None:
        return PublishSettings()
    known_ids = list(files) or [defaults.IMPLICIT_DECK_ID]
    ids = [slugify(name) for name in entry.decks or ()]
    # In a list, `all` is the id of a deck if the project has one of that name.
    is_list = isinstance(entry.source.get("decks"), list)
    all_decks = ids == [_ALL_DECKS] and not (is_list and _ALL_DECKS in files)
    if entry.decks == () and not entry.source.has_dropped_values():
        message = "decks: the list is empty; give the ids of the decks to publish, or all"
        diagnostics.append(entry.create_diagnostic(message, "decks"))
    for index, name in enumerate(() if all_decks else entry.decks or ()):
        if ids[index] == _ALL_DECKS and _ALL_DECKS not in known_ids:
            message = "decks: give either all or the ids of decks, not both"
            diagnostics.append(entry.create_diagnostic(message, "decks", index))
        elif ids[index] not in known_ids:
            diagnostics.append(
                entry.create_diagnostic(describe_unknown("deck", name, known_ids), "decks", index)
            )
    return PublishSettings(
        decks=tuple(known_ids if all_decks else dict.fromkeys(ids)),
        all_decks=all_decks,
        play=entry.play,
        print_files=entry.print_files,
    )


def _resolve_default_deck(
    game: ProjectFile, files: dict[str, Path], diagnostics: list[Diagnostic]
) -> str:
    decks = list(files) or [defaults.IMPLICIT_DECK_ID]
    if slugify(game.default_deck) in decks:
        return slugify(game.default_deck)
    if game.default_deck:
        diagnostics.append(
            game.create_diagnostic(
                describe_unknown("deck", game.default_deck, decks), "default_deck"
            )
        )
    return decks[0]
