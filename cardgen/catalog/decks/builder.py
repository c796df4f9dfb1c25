"""Build a deck from a deck file, or from the same keys given in code."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from cardgen.catalog import defaults
from cardgen.catalog.decks.adjustments import read_adjustments
from cardgen.catalog.decks.references import read_colours, resolve_card_keys
from cardgen.catalog.decks.selection import apply_copy_counts, select_cards, select_packs
from cardgen.catalog.decks.validation import (
    collect_card_warnings,
    remove_ignored_rules,
    validate_deal,
    validate_packs,
    validate_players_and_rules,
)
from cardgen.catalog.files.discovery import YAML_EXTENSIONS, is_project
from cardgen.catalog.files.entries import read_entry, validate_entry
from cardgen.catalog.files.nodes import YamlMap
from cardgen.catalog.files.paths import slugify
from cardgen.catalog.formats.playtest_settings import PlaytestSettings
from cardgen.catalog.formats.project_files import DeckFile
from cardgen.catalog.games import validate_game_id
from cardgen.catalog.model import NO_GAME, Deck, Pack, Project
from cardgen.catalog.project import derive_deck_id, sort_diagnostics
from cardgen.catalog.settings import read_settings
from cardgen.catalog.symbols import IdSet
from cardgen.core import limits
from cardgen.core.diagnostics import (
    Diagnostic,
    InputError,
    SourceLocation,
    describe_unknown,
    has_errors,
    raise_on_errors,
)
from cardgen.core.formatting import quote_shell_argument
from cardgen_engine.kernel.params import get_declared_params
from cardgen_engine.kernel.ruleset import can_form_teams
from cardgen_engine.rulesets import DEFAULT_RULESET


def list_deck_names(project: Project) -> tuple[str, ...]:
    if project.publication:
        return project.publication.deck_ids
    return tuple(project.deck_files) or (defaults.IMPLICIT_DECK_ID,)


def load_deck(project: Project, name_or_path: str | Path | None = None) -> Deck:
    diagnostics: list[Diagnostic] = []
    return _require_valid_deck(read_deck(project, name_or_path, diagnostics), diagnostics)


def read_deck(
    project: Project, name: str | Path | None, diagnostics: list[Diagnostic]
) -> Deck | None:
    """The valid part of the deck. Its errors are appended to `diagnostics`."""
    if project.publication:
        name = project.default_deck if name is None else name
        narrowed = project.publication.decks.get(str(name))
        return narrowed or read_deck(project.complete, name, diagnostics)
    deck = _read_deck(project, name, diagnostics)
    if deck is None or project.source is None:
        return deck
    translations = {
        key: project.translations.get(("decks", deck.id, key)) for key in ("name", "summary")
    }
    return replace(
        deck,
        name=translations["name"] or deck.name,
        summary=translations["summary"] or deck.summary,
        edition=project.language.code,
        source=_read_deck(project.source, name, []),
    )


def _read_deck(
    project: Project, name: str | Path | None, diagnostics: list[Diagnostic]
) -> Deck | None:
    name = project.default_deck if name is None else str(name)
    if name == defaults.IMPLICIT_DECK_ID and not project.deck_files:
        return _build_implicit_deck(project, diagnostics)
    path = _resolve_deck_path(project, name)
    entry = read_entry(path, DeckFile, diagnostics)
    return (
        _build_deck(project, derive_deck_id(path), entry, SourceLocation(path), diagnostics)
        if entry
        else None
    )


def create_deck(
    project: Project,
    packs: Iterable[str],
    *,
    id: str = "custom",
    name: str = "",
    game: str = DEFAULT_RULESET.id,
    colours: Iterable[str] | None = None,
    players: Iterable[int] | int | None = None,
    copies: Mapping[str, int | str] | None = None,
    rules: Mapping[str, object] | None = None,
) -> Deck:
    """Create a deck that has no file. Raises InputError if it is invalid."""
    deck_data = {
        "name": name or None,
        "game": game,
        "packs": list(packs),
        "colours": None if colours is None else list(colours),
        "players": list(players) if isinstance(players, Iterable) else players,
        "copies": dict(copies or {}),
        "rules": dict(rules or {}),
    }
    return deck_from_data(project, id, deck_data)


def deck_from_data(project: Project, deck_id: str, deck_data: Mapping[str, object]) -> Deck:
    """The deck that a file with the keys in `deck_data` would define."""
    diagnostics: list[Diagnostic] = []
    return _require_valid_deck(
        _build_from_data(project, deck_id, deck_data, diagnostics), diagnostics
    )


def _build_implicit_deck(project: Project, diagnostics: list[Diagnostic]) -> Deck | None:
    """The deck of all packs.

    It is playable if valid, and otherwise print-only, as there is no file to fix.
    """
    deck_id, cards = defaults.IMPLICIT_DECK_ID, project.cards.values()
    deck_data = {"name": project.name, "packs": list(project.packs)}
    if any(c.spec.steps or c.spec.number >= 0 for c in cards) and any(c.colour for c in cards):
        deck_diagnostics: list[Diagnostic] = []
        deck = _build_from_data(
            project, deck_id, deck_data | {"game": DEFAULT_RULESET.id}, deck_diagnostics
        )
        first_error = next(
            (diagnostic for diagnostic in deck_diagnostics if diagnostic.level == "error"), None
        )
        if first_error is None or (deck and deck.total > limits.MAX_DECK_CARDS):
            diagnostics += deck_diagnostics
            return deck
        message = (
            f"it is printed without a playtest, as {first_error.message.partition(';')[0]}; "
            "to choose its game, packs and players, make a file in card_data/decks"
        )
        diagnostics.append(replace(first_error, message=message, level="note"))
    return _build_from_data(project, deck_id, deck_data | {"game": NO_GAME}, diagnostics)


def _require_valid_deck(deck: Deck | None, diagnostics: list[Diagnostic]) -> Deck:
    if deck is None:
        raise InputError(sort_diagnostics(diagnostics))
    return replace(deck, diagnostics=raise_on_errors(sort_diagnostics(diagnostics)))


def _resolve_deck_path(project: Project, name: str) -> Path:
    path = Path(name)
    is_path = len(path.parts) > 1 or path.suffix.lower() in YAML_EXTENSIONS
    if not is_path and slugify(name) in project.deck_files:
        return project.deck_files[slugify(name)]
    if name and is_project(path):
        directory = quote_shell_argument(name)
        raise InputError(
            f"'{name}' is a project directory, not a deck; run the command without it after 'cd "
            f"{directory}', or write --project {directory}"
        )
    if len(path.parts) == 1 and len(name) < 200 and not path.is_file():
        if is_path and derive_deck_id(path) in project.deck_files:
            return project.deck_files[derive_deck_id(path)]
        if not is_path:
            raise InputError(_describe_unknown_deck(project, name))
    return path.absolute()


def _describe_unknown_deck(project: Project, name: str) -> str:
    if slugify(name) in project.packs:
        fix = f"to print it, make a file in card_data/decks with 'packs: [{slugify(name)}]'"
        return f"'{name}' is a pack, not a deck; {fix}, or add it to a deck's packs"
    return describe_unknown("deck", name, list_deck_names(project))


def _build_from_data(
    project: Project, deck_id: str, deck_data: Mapping[str, object], diagnostics: list[Diagnostic]
) -> Deck | None:
    data = YamlMap(Path(deck_id))
    for key, value in deck_data.items():
        data.set_value(key, value, 0)
    deck_diagnostics: list[Diagnostic] = []
    entry = validate_entry(DeckFile, data, deck_diagnostics)
    deck = _build_deck(project, deck_id, entry, None, deck_diagnostics) if entry else None
    diagnostics += (
        replace(diagnostic, location=None, subject=f"deck '{deck_id}'")
        for diagnostic in deck_diagnostics
    )
    return deck


def _build_deck(
    project: Project,
    identifier: str,
    entry: DeckFile,
    location: SourceLocation | None,
    diagnostics: list[Diagnostic],
) -> Deck:
    pack_errors = IdSet("pack", set(project.packs)).validate_references(entry.packs, entry, "packs")
    diagnostics += pack_errors
    packs = select_packs(project, entry.packs)
    dropped = dict(entry.source.dropped)
    if game_errors := list(validate_game_id(entry.game, (*project.games, NO_GAME), entry, "game")):
        diagnostics += game_errors
        dropped["game"] = entry.game
    # If a pack is unknown, references to missing items cannot be checked.
    packs_known = not (pack_errors or getattr(entry.source["packs"], "dropped", None))
    packs_readable = packs_known and not project.gaps.unreadable_packs.intersection(entry.packs)
    packs_complete = packs_known and not project.gaps.incomplete_packs.intersection(entry.packs)
    game = (
        _resolve_game_id(entry, packs, diagnostics)
        if packs_complete and packs_readable
        else entry.game
    )
    initial_count = len(diagnostics)
    colours = read_colours(project, entry.colours, entry, packs, packs_readable, diagnostics)
    if game_errors:
        game = DEFAULT_RULESET.id
    project_game = project.get_game(game)
    ruleset = project_game.ruleset
    allow_any_name = ruleset.reads_fields or bool(game_errors)
    house_rules = read_settings(
        ruleset.rules, "rule", entry.rules, entry, ("rules",), diagnostics, allow_any_name
    )
    if game_errors:
        house_rules = {}
    elif "game" not in dropped and game != NO_GAME:
        house_rules = remove_ignored_rules(project_game, house_rules, entry, diagnostics)
    rules = {**project_game.rules, **house_rules}
    team_size = ruleset.get_capabilities(rules).team_size
    team_counts = (count for count in entry.players if can_form_teams(team_size, count))
    players = tuple(team_counts) or entry.players
    available = select_cards(packs, colours)
    ids = {identifier for card in available for identifier in (card.id, card.family)}
    copies_keys, adjust_keys = (
        resolve_card_keys(project, entry, key, ids, packs_readable, diagnostics)
        for key in ("copies", "adjust")
    )
    copies = {card_id: entry.copies[raw_key] for card_id, raw_key in copies_keys.items()}
    available, adjust = read_adjustments(
        project, available, colours, entry, adjust_keys, diagnostics
    )
    is_valid = (
        not has_errors(diagnostics[initial_count:])
        and not entry.source.has_dropped_values()
        and not game_errors
    )
    habits = read_settings(ruleset.habits, "habit", entry.habits, entry, ("habits",), diagnostics)
    thresholds = read_settings(
        get_declared_params(PlaytestSettings),
        "setting",
        entry.playtest,
        entry,
        ("playtest",),
        diagnostics,
    )
    cards = apply_copy_counts(available, packs, copies, max(players))
    if ruleset.reads_fields:
        cards = tuple(replace(card, is_simulated=True) for card in cards)
    deck = Deck(
        id=identifier,
        name=entry.name or defaults.id_to_title(location.file.stem if location else identifier),
        summary=entry.summary,
        game=game,
        ruleset=ruleset,
        packs=packs,
        colours=colours,
        players=players,
        size=entry.size or project.size,
        size_location=entry.get_location("size")
        if entry.size and location
        else project.size_location,
        rules=rules,
        house_rules=tuple(house_rules),
        habits=habits,
        playtest=PlaytestSettings(**thresholds),
        copy_overrides=copies,
        adjust=adjust,
        cards=cards,
        location=location,
    )
    initial_count = len(diagnostics)
    if "game" not in dropped:
        diagnostics += validate_packs(project, deck, entry, packs_known)
    if not {"players", "game"} & dropped.keys():
        diagnostics += validate_players_and_rules(deck, entry)
    if is_valid and packs_complete and not has_errors(diagnostics[initial_count:]):
        diagnostics += validate_deal(project, deck, entry)
        diagnostics += collect_card_warnings(deck)
    return deck


def _resolve_game_id(
    entry: DeckFile, packs: tuple[Pack, ...], diagnostics: list[Diagnostic]
) -> str:
    """A deck that names no game and has no simulated card is print-only."""
    cards = [card for pack in packs for card in pack.cards]
    is_explicit = "game" in entry.model_fields_set or "game" in dict(entry.source.dropped)
    if is_explicit or not cards or any(card.is_simulated for card in cards):
        return entry.game
    message = (
        "no card has an effect or a colour, so there is no playtest; set 'game: none' to confirm"
    )
    diagnostics.append(entry.create_diagnostic(message, "packs", level="note"))
    return NO_GAME
