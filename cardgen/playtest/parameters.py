"""The tunable parameters of a deck: a card's copies, a house rule, or a card's amount or field."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from cardgen.catalog import Card, Deck, Project
from cardgen.catalog.cards.placeholders import collect_placeholders
from cardgen.catalog.decks.adjustments import get_adjustable_value, resolve_adjustment_key
from cardgen.catalog.decks.builder import deck_from_data
from cardgen.catalog.decks.references import describe_missing_card
from cardgen.catalog.decks.selection import select_cards
from cardgen.catalog.decks.serialisation import DeckData, deck_to_data
from cardgen.catalog.files.values import Copies, parse_copies, to_british_spelling
from cardgen.catalog.settings import infer_value, parse_param
from cardgen.core.diagnostics import Diagnostic, InputError, describe_unknown, raise_on_errors
from cardgen.core.formatting import format_truncated_list
from cardgen.playtest.families import get_family_name
from cardgen_engine.kernel.params import Param
from cardgen_engine.kernel.spec import MARKER
from cardgen_engine.kernel.tracked_mapping import normalise_name

ParameterKind = Literal["copies", "rule", "adjust"]

ALL_COPIES = "copies"
MAX_VALUES = 200
UNEVEN = "uneven"  # the current value for a family whose colours have different values
_SYNTAX_HELP = "write copies:CARD, rule:NAME or adjust:CARD.KEY, and then =A,B,C for the values"
_RANGE_PATTERN = re.compile(r"(-?\d{1,9})\s*(?:-|\u2013|\.\.)\s*(-?\d{1,9})")


@dataclass(frozen=True)
class TunableParameter:
    kind: ParameterKind
    targets: tuple[str, ...]  # a rule's name, or the ids of cards or families that change together
    key: str = ""  # the amount or field, for the kind "adjust"
    name: str = field(default="", compare=False)  # of the rule or the cards
    current_value: Any = field(default=None, compare=False)
    values: tuple[Any, ...] = field(default=(), compare=False)  # the candidate values
    cards: tuple[Card, ...] = field(default=(), compare=False)
    param: Param | None = field(default=None, compare=False)  # if its values are declared

    @property
    def specifiers(self) -> list[str]:
        return [
            f"{self.kind}:{target}" + f".{self.key}" * bool(self.key) for target in self.targets
        ]

    @property
    def title(self) -> str:
        if self.kind == "rule":
            return f"House rule {self.name}"
        return f"{self.name}: {self.key or 'copies'}"


ParameterValues = Mapping[TunableParameter, Any]


def format_parameter_value(value: Any) -> str:
    """Format `value` as a deck file or a command-line option spells it."""
    return (
        str(value).lower() if isinstance(value, bool) else "nothing" if value == "" else str(value)
    )


def parse_parameters(
    project: Project, deck: Deck, specifiers: Sequence[str]
) -> list[TunableParameter]:
    """Raise InputError with every error in `specifiers`."""
    parameters: list[TunableParameter] = []
    diagnostics = []
    for text in specifiers:
        try:
            parameter = _parse_parameter(project, deck, text)
            if duplicate := next(
                (existing for existing in parameters if _are_overlapping(existing, parameter)), None
            ):
                raise ValueError(
                    f"{duplicate.specifiers[0]} is varied already; give all its values at once"
                )
            parameters.append(parameter)
        except ValueError as error:
            diagnostics.append(Diagnostic(f"--vary {text}: {error}"))
    raise_on_errors(diagnostics)
    return parameters


def _are_overlapping(first: TunableParameter, second: TunableParameter) -> bool:
    shared = {card.id for card in first.cards} & {card.id for card in second.cards}
    return first == second or (
        (first.kind, first.key) == (second.kind, second.key) and bool(shared)
    )


def _parse_parameter(project: Project, deck: Deck, text: str) -> TunableParameter:
    specifier, equals, values_text = (part.strip() for part in text.partition("="))
    kind, _, target = (part.strip() for part in specifier.partition(":"))
    match kind.lower() if target else "":
        case "copies":
            parameter = create_copies_parameter(*_find_played_cards(project, deck, target))
        case "rule" | "rules":
            parameter = create_rule_parameter(deck, target)
        case "adjust" if "." in target:
            parameter = _create_adjust_parameter(project, deck, *target.rsplit(".", 1))
        case _:
            raise ValueError(_SYNTAX_HELP)
    tokens = [token.strip() for token in values_text.split(",")] if equals else []
    if "" in tokens:
        raise ValueError("a value is missing; part them with commas, as in =5,7,9")
    values = [
        _parse_value(parameter, item)
        for token in tokens
        for item in _expand_range(parameter, token)
    ]
    unique = {format_parameter_value(value): value for value in values}
    return replace(parameter, values=tuple(unique.values()))


def _expand_range(parameter: TunableParameter, token: str) -> Sequence[str]:
    match = _RANGE_PATTERN.fullmatch(token)
    if not match or not (
        parameter.kind == "copies" or type(parameter.current_value) in (int, float)
    ):
        return [token]
    numbers = range(int(match[1]), int(match[2]) + 1)
    if not 0 < len(numbers) <= MAX_VALUES:
        raise ValueError(f"{token} must rise, and hold no more than {MAX_VALUES} values")
    return [str(number) for number in numbers]


def _parse_value(parameter: TunableParameter, token: str) -> Any:
    if parameter.kind == "copies":
        return parse_copies(token).yaml_value
    if parameter.param:
        return parse_param(parameter.param, token)
    value = infer_value(token)
    if type(parameter.current_value) in (int, float) and type(value) not in (int, float):
        fix = "give numbers with commas between them, or a range of whole ones"
        raise ValueError(
            f"'{token}' is not a number, as the present value, {parameter.current_value}, is; {fix}"
        )
    if type(parameter.current_value) is bool and type(value) is not bool:
        raise ValueError(f"'{token}' is not true or false, as the present value is")
    return str(value) if isinstance(value, str) else value


def find_cards(project: Project, deck: Deck, text: str) -> tuple[str, list[Card]]:
    """Find cards by the id or name of a card or a family, including those with no
    copies in `deck`.
    """
    deck_cards = {card.id: card for card in deck.cards}
    available = select_cards(deck.packs, deck.colours)
    query = text.strip().casefold()
    ids = {card_id for card in available for card_id in (card.id, card.family) if card_id}
    matching_ids = {
        card_id
        for card in (deck_cards.get(pack_card.id, pack_card) for pack_card in available)
        for card_id, name in ((card.id, card.name), (card.family, card.family_name))
        if card_id and name.casefold() == query
    }
    if query not in ids and len(matching_ids) > 1:
        raise ValueError(
            f"several cards have that name; give an id: {', '.join(sorted(matching_ids))}"
        )
    card_id = query if query in ids or not matching_ids else matching_ids.pop()
    if card_id not in ids:
        raise ValueError(
            describe_missing_card(project, card_id, [pack.id for pack in deck.packs], ids)
        )
    return card_id, [
        deck_cards.get(card.id) or _clear_copies(card)
        for card in available
        if card_id in (card.id, card.family)
    ]


def _clear_copies(card: Card) -> Card:
    return replace(card, copies=0, spec=replace(card.spec, copies=0, copies_per_player=0))


def _find_played_cards(project: Project, deck: Deck, text: str) -> tuple[list[str], list[Card]]:
    card_id, cards = find_cards(project, deck, text)
    if deck.ruleset.uses_card_kinds and (cards[0].spec.kind == MARKER or not cards[0].is_simulated):
        raise ValueError(f"{cards[0].name} takes no part in play, so no figure can change")
    return [card_id], cards


def create_copies_parameter(ids: Sequence[str], cards: Sequence[Card]) -> TunableParameter:
    counts = {Copies(card.spec.copies, card.spec.copies_per_player).yaml_value for card in cards}
    current_value = counts.pop() if len(counts) == 1 else UNEVEN
    name = (
        get_family_name(cards)
        if len(ids) == 1
        else format_truncated_list([card.name for card in cards], 6)
    )
    return TunableParameter(
        "copies", tuple(ids), name=name, current_value=current_value, cards=tuple(cards)
    )


def create_rule_parameter(deck: Deck, text: str) -> TunableParameter:
    ruleset = deck.ruleset
    names = {
        to_british_spelling(normalise_name(name)): name for name in (*ruleset.rules, *deck.rules)
    }
    name = names.get(to_british_spelling(normalise_name(text)))
    if name is None:
        message = describe_unknown("rule", text, names.values())
        if ruleset.accepts_custom_rules:
            message += "; to vary a new one, first give it a value under rules"
        raise ValueError(message)
    if name in ruleset.ignored_rules:
        raise ValueError(f"{ruleset.name} does not use {name}, so no figure can change")
    param = ruleset.rules.get(name)
    current_value = deck.rules.get(name, param.default if param else None)
    if isinstance(current_value, list | tuple | dict):
        raise ValueError(f"{name} holds several values; only a number or a word can be varied")
    return TunableParameter("rule", (name,), name=name, current_value=current_value, param=param)


def _create_adjust_parameter(
    project: Project, deck: Deck, text: str, key_text: str
) -> TunableParameter:
    ids, cards = _find_played_cards(project, deck, text)
    if not any(card.copies for card in cards):
        raise ValueError(f"the deck has no copy of {cards[0].name}; give it some under copies")
    key = resolve_adjustment_key(project, cards[0], key_text)
    slot = collect_placeholders(cards[0].spec.top_level_steps).get(key)
    if not slot and not deck.ruleset.reads_fields:
        raise ValueError(f"{deck.ruleset.name} plays effects, not fields, so no figure can change")
    values = {
        format_parameter_value(value := get_adjustable_value(card, key)): value for card in cards
    }
    current_value = next(iter(values.values())) if len(values) == 1 else UNEVEN
    param = slot.param if slot and not slot.key else None
    return TunableParameter(
        "adjust", tuple(ids), key, get_family_name(cards), current_value, (), tuple(cards), param
    )


def apply_parameters(
    project: Project,
    deck: Deck,
    parameter_values: ParameterValues,
    deck_id: str = "",
    **other_keys: Any,
) -> Deck:
    """Return `deck` with `parameter_values` applied. Raise InputError if the result is invalid."""
    deck_options = deck_to_data(project, deck) | other_keys
    for parameter, value in parameter_values.items():
        if format_parameter_value(value) != format_parameter_value(parameter.current_value):
            _set_parameter(deck_options, parameter, value)
    try:
        return deck_from_data(project, deck_id or deck.id, deck_options)
    except InputError as error:
        prefix = " ".join(
            f"--vary {varied_parameter.specifiers[0]}={format_parameter_value(v)}"
            for varied_parameter, v in parameter_values.items()
        )
        errors = (diagnostic for diagnostic in error.diagnostics if diagnostic.level == "error")
        raise InputError(
            Diagnostic(f"{prefix}: {diagnostic.message}") if prefix else diagnostic
            for diagnostic in errors
        ) from None


def _set_parameter(deck_options: DeckData, parameter: TunableParameter, value: Any) -> None:
    """Removes a card's own entry, which would override its family's."""
    if parameter.kind == "rule":
        deck_options.setdefault("rules", {})[parameter.name] = value
        return
    entries = deck_options.setdefault(parameter.kind, {})
    for card in (card for card in parameter.cards if card.id not in parameter.targets):
        if parameter.kind == "copies":
            entries.pop(card.id, None)
        elif card.id in entries:
            entries[card.id].pop(parameter.key, None)
    for target in parameter.targets:
        entries[target] = (
            entries.get(target, {}) | {parameter.key: value} if parameter.key else value
        )


def restrict_player_count(project: Project, deck: Deck, players: int | None) -> Deck:
    """A change that suits one player count may not suit the others, or even leave enough cards to
    deal.
    """
    if players is None or deck.players == (players,):
        return deck
    return replace(apply_parameters(project, deck, {}, players=players), location=deck.location)
