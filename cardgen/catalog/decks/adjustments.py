"""Apply a deck's `adjust` overrides of placeholder values and fields, for the face, the rulebook
and the engine.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from cardgen.catalog.cards.builder import find_referenced_colour, get_default_index
from cardgen.catalog.cards.field_display import build_displayed_fields
from cardgen.catalog.cards.placeholders import (
    PLACEHOLDER,
    ParameterRef,
    PlaceholderValues,
    collect_placeholders,
    fill_placeholders,
    format_parameter,
)
from cardgen.catalog.cards.shorthand import Shorthand
from cardgen.catalog.files.values import parse_field, to_british_spelling
from cardgen.catalog.formats.project_files import DeckFile
from cardgen.catalog.model import Card, Colour, Pack, Project
from cardgen.catalog.settings import infer_value, parse_param
from cardgen.core.diagnostics import Diagnostic, describe_unknown
from cardgen.spreadsheets.emphasis import strip_tags
from cardgen.spreadsheets.headings import to_field_key
from cardgen_engine.kernel.spec import CardSpec, Step
from cardgen_engine.rulesets import find_card_errors

Adjustments = dict[str, dict[str, object]]  # by card or family id, then by key


def read_adjustments(
    project: Project,
    cards: Sequence[Card],
    colours: Sequence[Colour],
    entry: DeckFile,
    raw_keys: Mapping[str, str],
    diagnostics: list[Diagnostic],
) -> tuple[list[Card], Adjustments]:
    """A card's own entry is applied after its family's."""
    adjusted: list[Card] = []
    adjustments: Adjustments = {}
    for card in cards:
        for item_id in (item_id for item_id in (card.family, card.id) if item_id in raw_keys):
            for raw, value in entry.adjust[raw_keys[item_id]].items():
                path, original = ("adjust", raw_keys[item_id], raw), card
                try:
                    key = resolve_adjustment_key(project, card, raw)
                    card = _apply_adjustment(project, card, colours, key, value)
                except ValueError as error:
                    diagnostics.append(
                        entry.create_diagnostic(f"adjust: {item_id}: {error}", *path)
                    )
                    continue
                adjustments.setdefault(item_id, {})[key] = (
                    get_adjustable_value(card, key)
                    if key in collect_placeholders(card.spec.top_level_steps)
                    else value or ""
                )
                warnings = _find_adjustment_warnings(original, card, key)
                diagnostics += (
                    entry.create_diagnostic(warning, *path, level="warning") for warning in warnings
                )
        adjusted.append(card)
    return adjusted, adjustments


def resolve_adjustment_key(project: Project, card: Card, raw: str) -> str:
    """The name of a placeholder, or else of a field. Raises ValueError if the card has neither."""
    placeholders, fields = (
        collect_placeholders(card.spec.top_level_steps),
        _collect_field_names(project.packs[card.pack], card),
    )
    if (name := to_british_spelling(raw.strip().lower())) in placeholders:
        return name
    if to_field_key(raw) in fields:
        return fields[to_field_key(raw)]
    if name == "copies":
        raise ValueError(f"a count goes under 'copies', as in 'copies: {{{card.id}: 2}}'")
    if not placeholders and not fields:
        raise ValueError("the card has no effect parameter or field to adjust")
    raise ValueError(describe_unknown("placeholder or field", raw, [*placeholders, *fields]))


def get_adjustable_value(card: Card, key: str) -> Any:
    reference = collect_placeholders(card.spec.top_level_steps).get(key)
    return reference.value if reference else infer_value(card.script_fields.get(key, ""))


def _collect_field_names(pack: Pack, card: Card) -> dict[str, str]:
    """Includes the pack's fields, because this card's cell may be empty."""
    names = (*pack.sheet_fields, *(name for item in (*pack.cards, card) for name in item.fields))
    return {to_field_key(name): name for name in names}


def _apply_adjustment(
    project: Project, card: Card, colours: Sequence[Colour], key: str, value: Any
) -> Card:
    card = replace(card, adjusted=True)
    if reference := collect_placeholders(card.spec.top_level_steps).get(key):
        return _set_parameter(project, card, colours, key, reference, value)
    raw_text = parse_field(
        value if isinstance(value, list | dict) else "" if value is None else str(value)
    )
    unstyled, styled = Shorthand(project.shorthand).expand_fields({key: raw_text}, card.name)
    pack, fields, text = project.packs[card.pack], {**card.fields, **unstyled}, unstyled[key]
    styled |= {name: value for name, value in card.styled_fields.items() if name != key}
    is_recoloured = to_field_key(key) == pack.colour_by
    return replace(
        card,
        fields=fields,
        styled_fields=styled,
        source_fields=card.source_fields and {**card.source_fields, **unstyled},
        script_fields={**card.script_fields, key: strip_tags(raw_text)},
        displayed_fields=None
        if card.displayed_fields is None
        else build_displayed_fields(pack.field_formats, fields | styled),
        tint=pack.inks.get(text.casefold(), "") if is_recoloured else card.tint,
    )


def _set_parameter(
    project: Project,
    card: Card,
    colours: Sequence[Colour],
    key: str,
    reference: ParameterRef,
    raw: Any,
) -> Card:
    setting = parse_param(reference.param, {reference.key: raw} if reference.key else raw)
    value = setting[reference.key] if reference.key else setting
    known: dict[str, Mapping[str, Any]] = {
        "colour": {colour.id: colour for colour in colours},
        "card_class": project.classes,
        "pack_amounts": project.packs,
        "card": {i: item for item in project.cards.values() for i in (item.id, item.family) if i},
    }
    if reference.kind in known:
        for item_id in value if isinstance(value, dict) else [value]:
            if item_id not in known[reference.kind]:
                raise ValueError(describe_unknown(key, item_id, known[reference.kind]))
    if reference.key:
        setting = reference.step.params[reference.param.name] | setting

    def rewrite_steps(part: Any) -> Any:
        if isinstance(part, tuple):
            return tuple(map(rewrite_steps, part))
        if not isinstance(part, Step):
            return part
        params = {name: rewrite_steps(item) for name, item in part.params.items()}
        return Step(
            part.verb, params | ({reference.param.name: setting} if part is reference.step else {})
        )

    parts = ("effect", "when_gained", "when_lost", "triggers")
    spec = replace(card.spec, **{part: rewrite_steps(getattr(card.spec, part)) for part in parts})
    if message := next(iter(find_card_errors(spec)), ""):
        raise ValueError(message)
    named_items = known.get(reference.kind, {}) if reference.kind != "card" else {}
    display_names = {(reference.kind, item_id): item.name for item_id, item in named_items.items()}
    return replace(
        _reformat_texts(
            card, {**card.values, key: format_parameter(reference.kind, value, display_names)}, spec
        ),
        spec=spec,
        referenced_colour=project.colours.get(find_referenced_colour(spec.steps)),
    )


def _reformat_texts(card: Card, values: PlaceholderValues, spec: CardSpec) -> Card:
    def refill_text(default: str, *path: str | int) -> str:
        return (
            fill_placeholders(card.text_templates[path], values)
            if path in card.text_templates
            else default
        )

    def reformat_name(name: str, **overrides: str) -> str:
        """`name` may have its colour prepended or removed."""
        raw = card.text_templates.get(("name",), "")
        old, new = (
            " ".join(fill_placeholders(raw, {**v, **overrides}).split())
            for v in (card.values, values)
        )
        return name.replace(old, new)

    has_default_index = card.index == get_default_index(card.spec)
    return replace(
        card,
        values=values,
        name=reformat_name(card.name),
        script_name=reformat_name(card.script_name),
        family_name=refill_text(reformat_name(card.family_name, colour=""), "family_name"),
        index=refill_text(get_default_index(spec) if has_default_index else card.index, "index"),
        tag=refill_text(card.tag, "tag"),
        text=refill_text(card.text, "text"),
        rule=refill_text(card.rule, "rule"),
        notes=tuple(
            replace(n, text=refill_text(n.text, "notes", i)) for i, n in enumerate(card.notes)
        ),
        style={key: refill_text(value, "style", key) for key, value in card.style.items()},
    )


def _find_adjustment_warnings(original: Card, card: Card, key: str) -> Iterator[str]:
    """Warn where the adjusted card's text disagrees with its behaviour."""
    old, name = get_adjustable_value(original, key), original.family_name or original.name
    if old == get_adjustable_value(card, key):
        return
    is_placeholder, new = key in card.values, get_adjustable_value(card, key)
    if type(old) in (int, float) and type(new) is str and new:
        yield (
            f"the {key} of {name} was a number, and '{new}' is not; a game cannot calculate with it"
        )
    parts = {"name": card.name, "text": card.text, "rule": card.rule, "index": card.index}
    raw_text = " ".join(
        card.text_templates.get((part,), part_text) for part, part_text in parts.items()
    )
    raw_text = re.sub(r"\[\[.*?\]\]", "", PLACEHOLDER.sub("", raw_text))
    used_placeholders = (
        to_british_spelling(match[2].strip())
        for text in card.text_templates.values()
        for match in PLACEHOLDER.finditer(text)
        if match[2]
    )
    if is_placeholder and card.text and key not in used_placeholders:
        yield (
            f"the text of {name} does not use {{{key}}}, so it is unchanged; write {{{key}}} in "
            "its text, so that it says what it does"
        )
    elif (
        type(old) is int and old != card.spec.number and re.search(rf"(?<!\d){old}(?!\d)", raw_text)
    ):
        fix = f"write {{{key}}} there" if is_placeholder else "remove it, and show the field"
        yield f"the text of {name} still says {old}; if that is its {key}, {fix}"
