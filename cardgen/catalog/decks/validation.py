"""Validate a deck. Each diagnostic includes its fix."""

from collections.abc import Iterator, Mapping
from typing import Any

from cardgen.catalog.decks.selection import build_deck_spec
from cardgen.catalog.formats.project_files import DeckFile
from cardgen.catalog.model import NO_GAME, Card, Deck, Project, ProjectGame
from cardgen.core import limits
from cardgen.core.diagnostics import Diagnostic, SourceLocation
from cardgen.core.formatting import format_count, format_list, format_truncated_list
from cardgen_engine.kernel.ruleset import can_form_teams

_PRINT_ONLY_HINT = "set 'game: none' only to print it"


def remove_ignored_rules(
    game: ProjectGame, rules: Mapping[str, Any], entry: DeckFile, diagnostics: list[Diagnostic]
) -> dict[str, Any]:
    """The house rules without those that the game never reads."""
    ignored = game.ruleset.ignored_rules
    for name in (name for name in rules if name in ignored):
        message = f"'{name}' is not a rule of {game.name}, so it is ignored"
        diagnostics.append(
            entry.create_diagnostic(f"{message}; remove it", "rules", name, level="warning")
        )
    return {name: value for name, value in rules.items() if name not in ignored}


def validate_packs(
    project: Project, deck: Deck, entry: DeckFile, packs_known: bool
) -> Iterator[Diagnostic]:
    """`packs_known` is false if a pack id is misspelt, since that may be the pack that another
    requires.
    """
    for index, pack_id in enumerate(entry.packs):
        if pack_id in entry.packs[:index]:
            message = f"'{pack_id}' is listed twice and counts once; use 'copies' for more cards"
            yield entry.create_diagnostic(message, "packs", index, level="warning")
    for pack in deck.packs:
        key_path = ("packs", entry.packs.index(pack.id))
        if pack.games and deck.game not in (*pack.games, NO_GAME):
            supported_games = " and ".join(project.games[game].name for game in pack.games)
            message = (
                f"the pack '{pack.id}' cannot be played in {project.games[deck.game].name}, as its "
                f"cards have rules only for {supported_games}; take it out, or set 'game: "
                f"{pack.games[0]}'"
            )
            yield entry.create_diagnostic(message, *key_path)
        absent = project.packs.keys() - entry.packs if packs_known else set()
        for other in (other for other in pack.requires if other in absent):
            message = f"the pack '{pack.id}' requires '{other}'; add '{other}' to packs"
            yield entry.create_diagnostic(message, *key_path)
        if missing_recommended := [f"'{other}'" for other in pack.recommends if other in absent]:
            message = f"the pack '{pack.id}' plays best with {' and '.join(missing_recommended)}"
            yield entry.create_diagnostic(
                f"{message}, which this deck lacks", *key_path, level="note"
            )
        if pack.boosts and absent.issuperset(pack.boosts):
            message = f"the pack '{pack.id}' adds nothing without '{pack.boosts[0]}'"
            yield entry.create_diagnostic(message, *key_path, level="warning")


def validate_players_and_rules(deck: Deck, entry: DeckFile) -> Iterator[Diagnostic]:
    team_size, supported_counts = deck.capabilities.team_size, deck.ruleset.players
    min_players, max_players = entry.players[0], entry.players[-1]
    if deck.game != NO_GAME and not (
        min_players in supported_counts and max_players in supported_counts
    ):
        message = (
            f"players: a deck that is played takes from {supported_counts[0]} to "
            f"{supported_counts[-1]}, not "
            f"{max_players if min_players in supported_counts else min_players}; change that, or "
            f"{_PRINT_ONLY_HINT}"
        )
        yield entry.create_diagnostic(message, "players")
    elif not can_form_teams(team_size, deck.players[0]):
        message = (
            f"{format_list(entry.players, 'or')} players cannot make two or more teams of "
            f"{team_size}; set 'players: {2 * team_size}', or change team_size"
        )
        yield entry.create_diagnostic(message, "rules", "team_size")
    for rule, message in deck.ruleset.find_rule_conflicts(deck.rules).items():
        yield entry.create_diagnostic(message, "rules", rule)


def validate_deal(project: Project, deck: Deck, entry: DeckFile) -> Iterator[Diagnostic]:
    if not deck.cards:
        yield entry.create_diagnostic(
            "the deck has no cards; list packs and colours that have some", "packs"
        )
    elif deck.total > limits.MAX_DECK_CARDS:
        message = f"{deck.total:,} cards are over the limit of {limits.MAX_DECK_CARDS:,} in a deck"
        yield entry.create_diagnostic(f"{message}; lower the copies, or split it", "packs")
    elif deck.game != NO_GAME and (error := _find_playability_error(project, deck, entry)):
        yield error
    if deck.ruleset.reads_fields and (with_effects := [c.name for c in deck.cards if c.spec.steps]):
        message = f"{project.games[deck.game].name} reads fields, so it ignores the effect of"
        yield entry.create_diagnostic(
            f"{message} {format_truncated_list(with_effects, 4)}", "game", level="warning"
        )


def collect_card_warnings(deck: Deck) -> Iterator[Diagnostic]:
    with_effects = [card for card in deck.cards if card.spec.steps]
    if not with_effects or deck.game == NO_GAME:
        return
    spec = build_deck_spec(deck)
    cards_by_warning: dict[tuple[SourceLocation, str], Card] = {}
    for card in with_effects:
        for warning in deck.ruleset.find_card_warnings(
            spec, card.spec, bool(card.text or card.fields)
        ):
            cards_by_warning.setdefault((card.location, warning), card)  # once per colour family
    for (location, warning), card in cards_by_warning.items():
        yield Diagnostic(f"{card.name} {warning}", location, level="warning")


def _find_playability_error(project: Project, deck: Deck, entry: DeckFile) -> Diagnostic | None:
    min_colours, colour_count = max(project.min_colours, 1), len(deck.colours)
    if colour_count < min_colours and not deck.ruleset.reads_fields:
        message = (
            f"the deck has {format_count(colour_count, 'colour')}, and needs at least "
            f"{min_colours} to be played; add colours or a pack that brings them, or "
            f"{_PRINT_ONLY_HINT}"
        )
        return entry.create_diagnostic(message, "packs" if entry.colours is None else "colours")
    spec = build_deck_spec(deck)
    for players in deck.players:
        if error := deck.ruleset.find_deal_error(spec, players):
            key = "players" if "players" in entry.source else "packs"
            return entry.create_diagnostic(f"{error}; or {_PRINT_ONLY_HINT}", key)
    return None
