"""Load a scenario file: a position, its moves and the expected result."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardgen.catalog.decks.builder import read_deck
from cardgen.catalog.decks.references import describe_missing_card, read_colours
from cardgen.catalog.decks.selection import select_cards, select_packs
from cardgen.catalog.defaults import id_to_title
from cardgen.catalog.files.entries import YamlEntry, read_entry
from cardgen.catalog.files.nodes import NodeKey
from cardgen.catalog.formats.scenario import ExpectEntry, MoveEntry, ScenarioFile
from cardgen.catalog.model import Deck, Project, Scenario
from cardgen.catalog.project import derive_deck_id, sort_diagnostics
from cardgen.catalog.settings import read_settings
from cardgen.catalog.symbols import IdSet
from cardgen.core.diagnostics import (
    Diagnostic,
    InputError,
    SourceLocation,
    describe_unknown,
    has_errors,
    raise_on_errors,
)
from cardgen_engine.kernel.ruleset import Ruleset, can_form_teams
from cardgen_engine.kernel.scenario import Move, Position
from cardgen_engine.rulesets import BUNDLED_RULESETS

# Keys grouped by what their values reference, in a position, a move or `expect`.
_PILE_KEYS = ("hands", "discards", "pile", "front", "fields", "decks", "grid", "gone")
_CARD_KEYS = (*_PILE_KEYS, "play", "use", "cards", "top", "field")
_COLOUR_KEYS = ("colour", "top_stacks")
_PLAYER_KEYS = ("player", "target", "removed", "turn", "winners", "seating")
_PER_PLAYER_KEYS = ("hands", "hand_sizes", "front", "decks")
_ACTIONS = ("play", "use", "draw", "challenge", "shift")


def load_scenario(project: Project, path: Path) -> Scenario:
    diagnostics: list[Diagnostic] = []
    scenario = _read_scenario(project, Path(path), diagnostics)
    if scenario is None:
        raise InputError(sort_diagnostics(diagnostics))
    return replace(scenario, deck=replace(scenario.deck, diagnostics=raise_on_errors(diagnostics)))


def _read_scenario(project: Project, path: Path, diagnostics: list[Diagnostic]) -> Scenario | None:
    """None if the scenario has errors, which are appended to `diagnostics`, or uses a card that has
    errors.
    """
    initial_count = len(diagnostics)
    entry = read_entry(path.absolute(), ScenarioFile, diagnostics)
    if entry is None:
        return None
    players = len(entry.hands or entry.decks)
    deck, packs_known = _build_deck(project, entry, players, diagnostics)
    parts = (entry, *entry.moves, *([entry.expect] if entry.expect else []))
    referenced_cards = {card for part in parts for card, _ in _iter_references(part, _CARD_KEYS)}
    if packs_known:
        for part in parts:
            diagnostics += _validate_references(project, deck, part)
    if not any(_was_dropped(entry, key) for key in ("hands", "decks", "game")):
        diagnostics += _validate_seating(entry, parts, players, deck)
    for move in entry.moves:
        diagnostics += _validate_move(move)
    is_invalid = has_errors(diagnostics[initial_count:])
    if is_invalid or not packs_known or referenced_cards & project.gaps.missing_cards:
        return None
    expect = entry.expect or ExpectEntry()
    text_path = (
        "examples",
        next((k for k, example_path in project.example_files.items() if example_path == path), ""),
    )
    return Scenario(
        title=project.translations.get((*text_path, "title"))
        or entry.title
        or id_to_title(path.stem),
        about=project.translations.get((*text_path, "about")) or entry.about,
        deck=deck,
        position=Position(
            hands=entry.hands or ((),) * players,
            discards=entry.discards,
            pile=entry.pile,
            colour=entry.colour,
            front=entry.front,
            fields=entry.fields,
            removed=entry.removed,
            decks=entry.decks,
            grid=entry.grid,
            top_stacks=entry.top_stacks,
        ),
        moves=tuple(map(_build_move, entry.moves)),
        move_locations=tuple(move.get_location() for move in entry.moves),
        expect={key: _tuples_to_lists(getattr(expect, key)) for key in expect.source},
        expect_locations={key: expect.get_location(key) for key in expect.source},
        seed=entry.seed,
        location=SourceLocation(entry.source.file),
    )


def _build_move(entry: MoveEntry) -> Move:
    keys: dict[str, Any] = dict(entry) | {"name": entry.name.lower()}
    return Move(place=keys.pop("grid_place"), **keys)


def _build_deck(
    project: Project, entry: ScenarioFile, players: int, diagnostics: list[Diagnostic]
) -> tuple[Deck, bool]:
    """A deck with every design of the scenario's packs, and whether all those packs are known and
    readable.
    """
    pack_errors = IdSet("pack", set(project.packs)).validate_references(entry.packs, entry, "packs")
    diagnostics += pack_errors
    ids = entry.packs or project.scenario_packs
    if not ids:
        default_deck = read_deck(project, None, [])
        ids = tuple(
            pack.id for pack in (default_deck.packs if default_deck else project.packs.values())
        )
    packs = select_packs(project, ids)
    packs_known = not (
        pack_errors
        or _was_dropped(entry, "packs")
        or project.gaps.unreadable_packs.intersection(ids)
    )
    initial_count = len(diagnostics)
    colours = read_colours(project, entry.colours, entry, packs, packs_known, diagnostics)
    packs_known &= len(diagnostics) == initial_count and project.packs.keys() >= set(ids)
    for index, pack_id in enumerate(entry.packs):
        games = project.packs[pack_id].games if pack_id in project.packs else ()
        if games and entry.game not in games:
            message = f"the pack '{pack_id}' cannot be played in {project.games[entry.game].name}"
            diagnostics.append(entry.create_diagnostic(f"{message}; take it out", "packs", index))
    game = project.games[entry.game]
    house_rules = read_settings(
        game.ruleset.rules, "rule", entry.rules, entry, ("rules",), diagnostics
    )
    deck = Deck(
        id=derive_deck_id(entry.source.file),
        name=entry.title or id_to_title(entry.source.file.stem),
        game=entry.game,
        packs=packs,
        colours=colours,
        players=(players,),
        size=project.size,
        ruleset=game.ruleset,
        rules={**game.rules, **house_rules},
        house_rules=tuple(house_rules),
        cards=tuple(select_cards(packs, colours)),
        location=SourceLocation(entry.source.file),
    )
    return deck, packs_known


def _was_dropped(entry: YamlEntry, key: str) -> bool:
    dropped_flags = (
        name == key or name not in entry.source.known_keys for name, _ in entry.source.dropped
    )
    return any(dropped_flags) or bool(getattr(entry.source.get(key), "dropped", None))


def _iter_references(
    entry: YamlEntry, keys: tuple[str, ...]
) -> Iterator[tuple[Any, tuple[NodeKey, ...]]]:
    """Yield each scalar under `keys`, with its key path."""
    pending: list[tuple[Any, tuple[NodeKey, ...]]] = [(getattr(entry, k, None), (k,)) for k in keys]
    for value, path in pending:
        if isinstance(value, tuple | dict):
            pending += [(item, (*path, index)) for index, item in enumerate(value)]
        elif value:
            yield value, path


def _validate_references(project: Project, deck: Deck, entry: YamlEntry) -> Iterator[Diagnostic]:
    cards = {card.id: card for card in deck.cards}
    colours = [colour.id for colour in deck.colours]
    references = list(_iter_references(entry, _CARD_KEYS))
    name = entry.name.lower() if isinstance(entry, MoveEntry) else ""
    reserved_names = ("wild", project.words["wild"].lower(), *colours)
    if name and name not in reserved_names and all(card.family != name for card in deck.cards):
        references.append((name, ("name",)))
    for card_id, path in references:
        if card_id in cards:
            if not cards[card_id].is_simulated:
                message = (
                    f"'{card_id}' has no effect and no colour, so it cannot be played; give it one"
                )
                yield entry.create_diagnostic(message, *path)
        elif card_id not in project.gaps.missing_cards:
            if example_id := next((c.id for c in deck.cards if c.family == card_id), ""):
                message = f"'{card_id}' comes in each colour; name one card, such as '{example_id}'"
            else:
                message = describe_missing_card(
                    project, card_id, [p.id for p in deck.packs], set(cards)
                )
            yield entry.create_diagnostic(message, *path)
    for colour, path in _iter_references(entry, _COLOUR_KEYS):
        if colour not in colours:
            absent = f"the colour '{colour}' is not in play; add it, and the pack that brings it"
            message = (
                absent if colour in project.colours else describe_unknown("colour", colour, colours)
            )
            yield entry.create_diagnostic(message, *path)


def _validate_seating(
    entry: ScenarioFile, parts: tuple[YamlEntry, ...], players: int, deck: Deck
) -> Iterator[Diagnostic]:
    supported_counts, team_size, has_grid = (
        deck.ruleset.players,
        deck.capabilities.team_size,
        _has_grid(deck.ruleset),
    )
    key = "decks" if has_grid and not entry.hands else "hands"
    if len(getattr(entry, key)) not in supported_counts:
        message = (
            f"give a list of cards for each of {supported_counts[0]} to {supported_counts[-1]} "
            "players"
        )
        yield entry.create_diagnostic(f"{key}: {message}", key)
        return
    if not can_form_teams(team_size, players):
        message = f"{players} players cannot make two or more teams of {team_size}"
        yield entry.create_diagnostic(
            f"{message}; change team_size or the {key}", "rules", "team_size"
        )
    for name in ("decks", "grid", "top_stacks"):
        if getattr(entry, name) and not has_grid:
            game = next(filter(_has_grid, BUNDLED_RULESETS.values()))
            yield entry.create_diagnostic(f"'{name}' needs 'game: {game.id}'", name)
    for part in parts:
        for player, path in _iter_references(part, _PLAYER_KEYS):
            if player > players:
                yield part.create_diagnostic(
                    f"there is no player {player}, as there are {players} {key}", *path
                )
        for name in _PER_PLAYER_KEYS:
            if (count := len(getattr(part, name, ()))) not in (0, players):
                message = f"{name}: give one for each of the {players} players, not {count}"
                yield part.create_diagnostic(message, name)


def _has_grid(ruleset: Ruleset) -> bool:
    return ruleset.get_capabilities(ruleset.default_rules).layout == "grid"


def _validate_move(move: MoveEntry) -> Iterator[Diagnostic]:
    actions = [key for key in _ACTIONS if getattr(move, key)]
    if len(actions) > 1:
        yield move.create_diagnostic(
            f"a move cannot both {actions[0]} and {actions[1]}; make it two moves"
        )
    if move.shift and len(move.shift) != 2:
        yield move.create_diagnostic(
            "shift: give two grid positions, from and to, such as [1, 3]", "shift"
        )
    if move.model_fields_set == {"player"} and not move.source.dropped:
        yield move.create_diagnostic(
            "this move does nothing; add play, use, draw, challenge or a choice"
        )


def _tuples_to_lists(value: Any) -> Any:
    return [_tuples_to_lists(item) for item in value] if isinstance(value, tuple) else value
