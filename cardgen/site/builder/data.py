"""The deck builder's data. Its script computes a deck from this in the same way as the catalog."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from urllib.parse import urlencode

from cardgen.catalog import list_deck_names
from cardgen.catalog.formats.printer import format_paper_name
from cardgen.catalog.model import NO_GAME, Card, Deck, Note, Pack, Project
from cardgen.core import limits
from cardgen.core.diagnostics import InputError
from cardgen.faces.sizes import parse_size
from cardgen.rulebook.model import Link, Remark
from cardgen.rulebook.text.names import describe_rule, format_rule_title, format_rule_value
from cardgen.sheets.imposition.grid import Piece
from cardgen.sheets.imposition.packing import Sheet
from cardgen.site.builder.print_plan import PrintPlan, build_print_plan, format_card_size
from cardgen.site.editions import ARTIFACT_GROUP
from cardgen.site.pages.views import SiteView
from cardgen_engine.kernel.language import Language
from cardgen_engine.kernel.params import Param
from cardgen_engine.kernel.spec import COLOURED, MARKER, SHUFFLED_KINDS
from cardgen_engine.rulesets import DEFAULT_RULESET

JsonObject = dict[str, object]


@dataclass(frozen=True)
class BuilderView:
    script: JsonObject
    games: dict[str, str]  # names by id
    presets: tuple[Link, ...]
    steps: tuple[Remark, ...]  # in the same order as script["steps"]
    sizes: tuple[str, ...]
    rules: tuple[Param, ...]
    players: tuple[int, ...]
    size_names: dict[str, str]
    counts_players: bool  # whether the player count can change a deck
    plan: PrintPlan


def create_builder_view(project: Project, site: SiteView, decks: list[Deck]) -> BuilderView:
    games = {game.id: game.name for game in project.games.values() if game.is_listed}
    games[NO_GAME] = project.language.translate("Print only")
    sizes = tuple(dict.fromkeys([project.size, *(deck.size for deck in decks)]))
    presets = [Link(deck.name, f"?{encode_deck_query(deck, deck.name)}") for deck in decks]
    steps = [
        (pack, note, rendered_step)
        for pack, view in zip(project.packs.values(), site.packs, strict=True)
        for note, rendered_step in zip(pack.setup, view.setup, strict=True)
    ]
    texts = [note.text for _, note, _ in steps]
    counts = [*DEFAULT_RULESET.players, *(count for deck in decks for count in deck.players)]
    plan = build_print_plan(project, sizes)
    packs_and_decks: list[Pack | Deck] = [*project.packs.values(), *decks]
    script: JsonObject = {
        "format": limits.FORMAT_VERSION,
        "start": f"?{encode_deck_query(decks[0])}" if decks else "",
        "ready": [
            {"id": deck.id, "name": deck.name, "query": encode_deck_query(deck)} for deck in decks
        ],
        # A deck's id names its directory, next to the site's.
        "taken": [*list_deck_names(project), ARTIFACT_GROUP],
        "games": {id: _serialize_game(project, id, name) for id, name in games.items()},
        "packs": [_serialize_pack(pack) for pack in project.packs.values()],
        "steps": [_serialize_step(pack, note, texts.index(note.text)) for pack, note, _ in steps],
        "rules": {
            rule.name: _serialize_rule(project.language, rule)
            for rule in DEFAULT_RULESET.rules.values()
        },
        "ownRules": {
            deck.id: _serialize_custom_rules(deck) for deck in decks if deck.ruleset.reads_fields
        },
        "adjust": {deck.id: deck.adjust for deck in decks if deck.adjust},
        "adjusted": {deck.id: _serialize_adjusted_cards(deck) for deck in decks if deck.adjust},
        "colourNames": {id: colour.name for id, colour in project.colours.items()},
        "perSheet": [(size, _count_cards_per_sheet(plan, size)) for size in sizes],
        "printing": _serialize_print_plan(plan),
        "players": [min(counts), max(counts)],
        "fewestColours": max(project.min_colours, 1),
        "mostCards": limits.MAX_DECK_CARDS,
        "mostCopies": limits.MAX_COPIES,
    }
    return BuilderView(
        script=script,
        games=games,
        presets=tuple(presets),
        steps=tuple(rendered_step for _, _, rendered_step in steps),
        sizes=sizes,
        rules=tuple(DEFAULT_RULESET.rules.values()),
        players=tuple(range(min(counts), max(counts) + 1)),
        size_names={size: _format_size_name(project.language, size) for size in sizes},
        counts_players=len(games) > 1
        or any(
            card.spec.copies_per_player
            for pack_or_deck in packs_and_decks
            for card in pack_or_deck.cards
        ),
        plan=plan,
    )


def _serialize_game(project: Project, id: str, name: str) -> JsonObject:
    """The builder cannot run a scripted game, so it does not validate the deal for one."""
    game = project.get_game(id)
    facts, is_scripted = game.ruleset.get_capabilities(game.rules), game.ruleset.reads_fields
    seats = range(1, limits.MAX_PLAYERS + 1) if id == NO_GAME else game.ruleset.players
    return {
        "name": name,
        "played": id != NO_GAME and not is_scripted,
        "own": is_scripted,
        "players": [seats[0], seats[-1]],
        "rules": dict(DEFAULT_RULESET.default_rules if is_scripted else game.rules),
        "ignores": () if id == NO_GAME else game.ruleset.ignored_rules,
        "turnedUp": facts.turned_up,  # besides the hands
        "opensWith": facts.opens_with,
    }


def _serialize_rule(language: Language, rule: Param) -> JsonObject:
    """With the book's wording. A numeric rule has one description for all values."""
    values = (True, False) if rule.kind == "flag" else rule.choices
    meanings = {str(value).lower(): describe_rule(language, rule, value) for value in values}
    return asdict(rule) | {
        "about": describe_rule(language, rule, None),
        "meanings": meanings,
        "title": format_rule_title(language, DEFAULT_RULESET, rule.name),
        "labels": {
            str(v).lower(): format_rule_value(language, DEFAULT_RULESET, rule.name, v)
            for v in values
        },
    }


def _serialize_custom_rules(deck: Deck) -> JsonObject:
    """The builder copies these values unchanged into the deck file that it writes."""
    rules = {name: json.dumps(deck.rules[name], ensure_ascii=False) for name in deck.house_rules}
    return {"game": deck.game, "rules": list(rules.items())}


def _serialize_pack(pack: Pack) -> JsonObject:
    return {
        "id": pack.id,
        "name": pack.name,
        "games": pack.games,
        "requires": pack.requires,
        "recommends": pack.recommends,
        "replaces": pack.replaces,
        "boosts": pack.boosts,
        "colours": [colour.id for colour in pack.colours],
        "cards": [_serialize_card(card) for card in pack.cards],
    }


def _serialize_card(card: Card) -> JsonObject:
    spec = card.spec
    return {
        "id": card.id,
        "name": card.name,
        "family": card.family,
        "familyName": card.family_name,
        "colours": [colour.id for colour in (card.colour, card.referenced_colour) if colour],
        "size": card.size,
        "marker": spec.kind == MARKER,
        "copies": [spec.copies, spec.copies_per_player],
        "boostable": spec.kind in SHUFFLED_KINDS and not card.colour,
        "dealtTo": [
            count
            for count in DEFAULT_RULESET.players
            if card.is_simulated and DEFAULT_RULESET.can_be_dealt(spec, count)
        ],
        "coloured": spec.kind == COLOURED,
        "number": spec.kind == COLOURED and spec.number >= 0,
    }


def _serialize_step(pack: Pack, note: Note, text_index: int) -> JsonObject:
    return {"pack": pack.id, "text": text_index, **asdict(note.when)}


def _serialize_adjusted_cards(deck: Deck) -> JsonObject:
    """Each adjusted card's name, and the colour that it refers to after the adjustment."""
    cards = (card for card in deck.cards if card.adjusted)
    return {
        card.id: (card.name, card.referenced_colour and card.referenced_colour.id) for card in cards
    }


def _serialize_print_plan(plan: PrintPlan) -> JsonObject:
    """Enough data to count sheets. The rest is in the print kit, which is loaded only to print."""

    def count_slots(sheets: Mapping[Piece, Sheet]) -> list[int]:
        return [len(sheets[piece].slots) if piece in sheets else 0 for piece in plan.pieces]

    piece_indices = {piece: index for index, piece in enumerate(plan.pieces)}
    return {
        "version": plan.version,
        "pieces": {
            size: {card_size: piece_indices[piece] for card_size, piece in pieces.items()}
            for size, pieces in plan.by_size.items()
        },
        "papers": [
            {
                "id": id,
                "name": format_paper_name(id),
                "ways": list(map(count_slots, layouts.values())),
            }
            for id, layouts in plan.papers.items()
        ],
    }


def _count_cards_per_sheet(plan: PrintPlan, size: str) -> dict[str, int]:
    """Cards of the deck's size per sheet of each paper.

    A project's custom builder.js may read this.
    """
    piece, counts = plan.by_size.get(size, {}).get(""), {}
    for paper, layouts in plan.papers.items():
        if slot_counts := [
            len(sheets[piece].slots) for sheets in layouts.values() if piece in sheets
        ]:
            counts[format_paper_name(paper)] = max(slot_counts)
    return counts


def _format_size_name(language: Language, size: str) -> str:
    with suppress(InputError):
        return format_card_size(language, parse_size(size))
    return size


def encode_deck_query(deck: Deck, name: str = "") -> str:
    """`deck` as the query string of the builder's URL."""
    is_scripted = deck.ruleset.reads_fields
    rules = {name: str(deck.rules[name]).lower() for name in deck.house_rules if not is_scripted}
    parts = {
        "packs": ",".join(pack.id for pack in deck.packs),
        "colours": ",".join(colour.id for colour in deck.colours),
        "game": deck.game,
        "players": f"{deck.players[0]}-{deck.players[-1]}",
        "size": deck.size,
        "copies": ",".join(f"{id}:{n.yaml_value}" for id, n in deck.copy_overrides.items()),
        "rules": ",".join(f"{name}:{value}" for name, value in rules.items()),
        "from": deck.id if is_scripted or deck.adjust else "",
        "name": name,
    }
    return urlencode({key: value for key, value in parts.items() if value}, safe=",:")
