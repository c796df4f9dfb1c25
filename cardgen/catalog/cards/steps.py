"""Parse an effect or a trigger: verbs with parameters, some of which are nested steps."""

from typing import Any, NamedTuple

from cardgen.catalog.files.entries import YamlEntry
from cardgen.catalog.files.nodes import NodeKey
from cardgen.catalog.files.values import describe_value, parse_choice
from cardgen.catalog.settings import read_settings
from cardgen.catalog.symbols import SymbolTable
from cardgen.core import limits
from cardgen.core.diagnostics import Diagnostic, describe_unknown
from cardgen_engine.kernel.params import CARD_KEYS
from cardgen_engine.kernel.spec import TRIGGER, Step, walk_steps
from cardgen_engine.rulesets import get_step_signatures, get_verb_signatures

KeyPath = tuple[NodeKey, ...]
RawParameters = dict[str, tuple[Any, KeyPath]]  # each raw value, and the key path of its mapping

TRIGGER_KEYS = ("when", "while", "do")


def read_steps(
    entry: YamlEntry, key: str, symbols: SymbolTable, diagnostics: list[Diagnostic]
) -> tuple[Step, ...]:
    raw, reader = getattr(entry, key), _StepReader(entry, symbols, diagnostics)
    if len(raw) <= limits.MAX_EFFECT_STEPS:
        is_list = bool(raw) and isinstance(entry.source[key], list)
        read_item = reader.read_trigger if key == "triggers" else reader.read_step
        steps = tuple(
            filter(
                None,
                (read_item(item, (key, n) if is_list else (key,)) for n, item in enumerate(raw)),
            )
        )
        if sum(1 for _ in walk_steps(steps)) <= limits.MAX_EFFECT_STEPS:
            return steps
    diagnostics.append(
        entry.create_diagnostic(f"{key} is over the limit of {limits.MAX_EFFECT_STEPS} steps", key)
    )
    return ()


class _StepReader(NamedTuple):
    entry: YamlEntry
    symbols: SymbolTable
    diagnostics: list[Diagnostic]

    def read_step(self, item: Any, path: KeyPath) -> Step | None:
        try:
            verb, raw = _split_step(item, path)
        except ValueError as error:
            self.diagnostics.append(self.entry.create_diagnostic(str(error), *path))
            return None
        return self._build_step(verb, raw, path)

    def read_trigger(self, item: Any, path: KeyPath) -> Step | None:
        try:
            raw = _split_trigger(item, path)
        except ValueError as error:
            self.diagnostics.append(self.entry.create_diagnostic(str(error), *path))
            return None
        return self._build_step(TRIGGER, raw, path)

    def _read_nested_steps(self, raw: Any, path: KeyPath) -> tuple[Step, ...]:
        if not isinstance(raw, list):
            return tuple(filter(None, [None if raw is None else self.read_step(raw, path)]))
        return tuple(filter(None, (self.read_step(item, (*path, n)) for n, item in enumerate(raw))))

    def _build_step(self, verb: str, raw: RawParameters, path: KeyPath) -> Step:
        params, initial_count = get_step_signatures()[verb].params, len(self.diagnostics)
        arguments: dict[str, Any] = {}
        if raw and not params:
            message = f"'{verb}' takes no parameters; write it alone"
            self.diagnostics.append(self.entry.create_diagnostic(message, *path))
            return Step(verb)
        for key, (value, parent_path) in raw.items():
            kind = params[key].kind if key in params else ""
            if kind == "steps":
                arguments[key] = self._read_nested_steps(value, (*parent_path, key))
            elif kind == "branches":
                arguments[key] = tuple(
                    self._read_nested_steps(element, (*parent_path, n))
                    for n, element in enumerate(value)
                )
            else:
                noun = f"{verb} parameter"
                parsed = read_settings(
                    params, noun, {key: value}, self.entry, parent_path, self.diagnostics
                )
                for name, value in parsed.items():
                    self._check_ids(params[name].kind, value, (*parent_path, key))
                arguments |= parsed
        for name, param in params.items():
            if param.required and name not in arguments and len(self.diagnostics) == initial_count:
                message = f"'{verb}' needs '{name}', as in '{verb}: {{{name}: ...}}'. {param.about}"
                self.diagnostics.append(self.entry.create_diagnostic(message, *path))
        values = {name: arguments.get(name, param.default) for name, param in params.items()}
        return Step(verb, {name: value for name, value in values.items() if value is not None})

    def _check_ids(self, kind: str, value: Any, path: KeyPath) -> None:
        symbols = self.symbols
        ids = {
            "colour": symbols.colour_ids,
            "card_class": symbols.class_ids,
            "card": symbols.card_ids,
        }
        if kind in ids:
            self.diagnostics.extend(ids[kind].validate_references(value, self.entry, *path))
        elif kind == "pack_amounts":
            self.diagnostics.extend(
                symbols.pack_ids.validate_references(list(value), self.entry, *path)
            )
        elif kind == "cards":
            for key, expected in value.items():
                self._check_ids(CARD_KEYS[key], expected, (*path, key))


def _split_step(item: Any, path: KeyPath) -> tuple[str, RawParameters]:
    if isinstance(item, str):
        return _parse_verb(item), {}
    if not isinstance(item, dict) or not item:
        raise ValueError(
            f"expected a step such as 'draw: {{amount: 2}}', not {describe_value(item)}"
        )
    verb_key = "if" if "if" in item else next(iter(item))
    if verb_key in ("then", "else"):
        raise ValueError(
            f"'{verb_key}' belongs to the 'if' above; indent it to the same level, with no '- '"
        )
    if verb_key in TRIGGER_KEYS:
        raise ValueError(f"'{verb_key}' is part of a trigger; put it under the card's 'triggers'")
    verb, value = _parse_verb(verb_key), item[verb_key]
    params = get_verb_signatures()[verb].params
    sibling_keys = {key: (item[key], path) for key in item if key != verb_key}
    if unexpected_keys := [
        key for key in sibling_keys if key not in params or params[key].kind != "steps"
    ]:
        raise ValueError(
            f"'{unexpected_keys[0]}' has the same indentation as '{verb_key}'; indent it further "
            "if it is a parameter, or start it with '- ' if it is the next step"
        )
    first = next(iter(params), "")
    if first and params[first].kind == "branches":
        if not isinstance(value, list):
            raise ValueError(f"'{verb}' takes a list, in which each item is a list of steps")
        return verb, {first: (value, (*path, verb_key))}
    if value is None or isinstance(value, dict):
        return verb, {
            key: (element, (*path, verb_key)) for key, element in (value or {}).items()
        } | sibling_keys
    example_value = value if isinstance(value, str) else "..."
    fix = (
        f"name its parameters, as in '{verb}: {{{first}: {example_value}}}'"
        if first
        else "write it alone"
    )
    raise ValueError(f"'{verb}' cannot take {describe_value(value)}; {fix}")


def _split_trigger(item: Any, path: KeyPath) -> RawParameters:
    if not isinstance(item, dict) or not isinstance(item.get("when"), dict | str):
        raise ValueError(
            "a trigger begins as in 'when: {played: {number: 7}}', and has steps in 'do'"
        )
    when = {item["when"]: None} if isinstance(item["when"], str) else dict(item["when"])
    known_events = get_step_signatures()[TRIGGER].params["event"].choices
    for key, known in ((item, (*TRIGGER_KEYS, "by")), (when, (*known_events, "by"))):
        if unexpected_keys := [name for name in key if name not in known]:
            raise ValueError(describe_unknown("trigger key", unexpected_keys[0], known))
    events = [key for key in when if key in known_events]
    if len(events) != 1:
        raise ValueError("'when' needs one of played, drew or turn, as in 'when: {turn: any}'")
    event, cards, parent_path = events[0], when[events[0]], (*path, "when")
    raw: RawParameters = {key: (item[key], path) for key in item if key != "when"}
    raw |= {"event": (event, parent_path)} | (
        {"by": (when["by"], parent_path)} if "by" in when else {}
    )
    if isinstance(cards, dict) and cards and event != "turn":
        raw["cards"] = cards, (*parent_path, event)
    elif cards and str(cards).lower() not in ("any", "true", "yes", "start"):
        fix = "turn: any, by: user" if event == "turn" else f"{event}: {{number: 7}}"
        raise ValueError(
            f"'{event}' cannot take {describe_value(cards)}; write as in 'when: {{{fix}}}'"
        )
    return raw


def _parse_verb(verb_key: str) -> str:
    if ":" in verb_key:
        raise ValueError(f"put a space after the colon in {describe_value(verb_key)}")
    if verb_key.startswith("-"):
        raise ValueError(f"put a space after the hyphen in {describe_value(verb_key)}")
    if "," in verb_key and verb_key.partition(",")[0] in get_verb_signatures():
        raise ValueError(f"put several steps in brackets, as in [{verb_key}]")
    if len(verb_key.split()) > 2:
        raise ValueError(
            f"{describe_value(verb_key)} is not a verb; the card's text goes under 'text'"
        )
    return parse_choice(verb_key, "verb", get_verb_signatures())
