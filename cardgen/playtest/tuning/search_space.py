"""The search space: the parameters that tuning may change, and their candidate values."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from cardgen.catalog import Card, Deck, Project
from cardgen.core.diagnostics import Diagnostic, InputError, raise_on_errors
from cardgen.playtest.families import get_family_id, list_families
from cardgen.playtest.parameters import (
    ALL_COPIES,
    UNEVEN,
    TunableParameter,
    apply_parameters,
    create_copies_parameter,
    create_rule_parameter,
    find_cards,
    format_parameter_value,
    parse_parameters,
)
from cardgen_engine.kernel.spec import MARKER

MAX_SCALE_FACTOR = 3  # a number may be divided or multiplied by this
MAX_STEP_COUNT = 40  # candidate values per numeric parameter


class SearchSpace:
    """The constructor raises InputError for an invalid `--vary` or `--keep`."""

    def __init__(
        self, project: Project, deck: Deck, vary: Sequence[str], keep: Sequence[str]
    ) -> None:
        self.deck, self.is_explicit = deck, bool(vary)
        self.fixed_cards: set[str] = set()
        self.fixed_rules: set[TunableParameter] = set()
        raise_on_errors(
            filter(None, (self._parse_keep_option(project, specifier) for specifier in keep))
        )
        specifiers = [text for text in vary if text.strip().lower() != ALL_COPIES]
        self.named_parameters = [
            replace(
                parameter,
                values=_exclude_current_value(
                    parameter, parameter.values or _list_default_values(parameter)
                ),
            )
            for parameter in parse_parameters(project, deck, specifiers)
        ]
        raise_on_errors(
            Diagnostic(f"--vary {text}: {message}")
            for text, parameter in zip(specifiers, self.named_parameters, strict=True)
            if (message := self._find_parameter_error(project, parameter))
        )
        self.copies_parameters = (
            list(self._generate_copies_parameters())
            if not vary or len(specifiers) < len(vary)
            else []
        )
        if vary and not self.named_parameters and not self.copies_parameters:
            raise InputError("--vary copies: no card is left whose copies may change; keep fewer")

    def list_parameters(self, finding_codes: Iterable[str]) -> list[TunableParameter]:
        """Without --vary, this includes the house rules that affect `finding_codes`."""
        deck = self.deck
        relevant_rules = (
            name
            for code in finding_codes
            for name in deck.ruleset.find_relevant_rules(code, deck.rules)
        )
        rules = (
            []
            if self.is_explicit
            else [create_rule_parameter(deck, name) for name in dict.fromkeys(relevant_rules)]
        )
        free = (_add_default_values(rule) for rule in rules if rule not in self.fixed_rules)
        return [
            *self.named_parameters,
            *self.copies_parameters,
            *(rule for rule in free if rule.values),
        ]

    def _parse_keep_option(self, project: Project, specifier: str) -> Diagnostic | None:
        kind, colon, name = specifier.partition(":")
        try:
            if colon and kind.strip().lower() in ("rule", "rules"):
                self.fixed_rules.add(create_rule_parameter(self.deck, name.strip()))
            else:
                self.fixed_cards |= {
                    card.id for card in find_cards(project, self.deck, specifier)[1]
                }
        except ValueError as error:
            is_rule = specifier in self.deck.rules
            fix = f"that is a rule; write --keep rule:{specifier}" if is_rule else error
            return Diagnostic(f"--keep {specifier}: {fix}")
        return None

    def _find_parameter_error(self, project: Project, parameter: TunableParameter) -> str:
        if parameter in self.fixed_rules or any(
            card.id in self.fixed_cards for card in parameter.cards
        ):
            return f"--keep names {parameter.name} too; take it out of one of them"
        if not parameter.values:
            return (
                "add values to try, other than the present one, as in "
                f"{parameter.specifiers[0]}=A,B,C"
            )
        errors = []
        for value in parameter.values:
            try:
                apply_parameters(project, self.deck, {parameter: value})
            except InputError as error:
                errors.append(error.diagnostics[0].message.partition(": ")[2])
            else:
                return ""
        return f"none of its values gives a deck: {errors[0]}"

    def _generate_copies_parameters(self) -> Iterator[TunableParameter]:
        varied = (parameter for parameter in self.named_parameters if parameter.kind == "copies")
        fixed = self.fixed_cards | {card.id for parameter in varied for card in parameter.cards}
        for ids, cards in _group_cards(self.deck):
            parameter = _add_default_values(create_copies_parameter(ids, cards))
            is_free = not any(card.id in fixed for card in cards)
            if is_free and parameter.values and cards[0].spec.kind != MARKER:
                yield parameter


def _group_cards(deck: Deck) -> Iterator[tuple[list[str], Sequence[Card]]]:
    """Yield each family, and each group of cards that a spreadsheet lists once per colour."""
    groups: dict[tuple[object, ...], list[Card]] = {}
    for cards in list_families(deck):
        first = cards[0]
        if first.family or not first.colour:
            yield [get_family_id(cards)], cards
        else:
            name = first.name.casefold().replace(first.colour.name.casefold(), "")
            groups.setdefault((first.card_class.id, name, first.spec.number), []).append(first)
    for members in groups.values():
        for group in [members] if _has_distinct_colours(members) else [[card] for card in members]:
            yield [card.id for card in group], group


def _has_distinct_colours(cards: Sequence[Card]) -> bool:
    return len({card.spec.colour for card in cards}) == len(cards)


def _add_default_values(parameter: TunableParameter) -> TunableParameter:
    return replace(
        parameter, values=_exclude_current_value(parameter, _list_default_values(parameter))
    )


def _exclude_current_value(parameter: TunableParameter, values: Iterable[Any]) -> tuple[Any, ...]:
    return tuple(
        value
        for value in values
        if format_parameter_value(value) != format_parameter_value(parameter.current_value)
    )


def _list_default_values(parameter: TunableParameter) -> Sequence[Any]:
    current_value, param = parameter.current_value, parameter.param
    if isinstance(current_value, bool):
        return (not current_value,)
    if param and param.choices:
        return param.choices
    if current_value == UNEVEN or not isinstance(current_value, int | float):
        return ()
    if parameter.kind == "copies":
        return sorted(
            {
                round(n)
                for n in _build_geometric_series(1, max(2 * current_value, current_value + 2))
            }
        )
    size = abs(current_value)
    sizes = (
        _build_geometric_series(size / MAX_SCALE_FACTOR, size * MAX_SCALE_FACTOR)
        if size
        else [1, 2, 3]
    )
    rounded = {
        round(magnitude) if isinstance(current_value, int) else float(f"{magnitude:.2g}")
        for magnitude in sizes
    }
    rounded |= {0} if parameter.kind == "rule" else set()  # it may be a bonus that is best removed
    values = sorted(-magnitude if current_value < 0 else magnitude for magnitude in rounded)
    return [value for value in values if not param or param.low <= value <= param.high]


def _build_geometric_series(low: float, high: float) -> list[float]:
    return [low * (high / low) ** (step / (MAX_STEP_COUNT - 1)) for step in range(MAX_STEP_COUNT)]
