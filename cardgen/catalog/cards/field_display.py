"""Assign each displayed field of a pack a display style of the default frame."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence

from cardgen.catalog.cards import markup
from cardgen.catalog.formats.project_files import PackFile
from cardgen.catalog.model import DisplayedField, FieldForm
from cardgen.core.diagnostics import Diagnostic, describe_unknown
from cardgen.spreadsheets.emphasis import strip_tags
from cardgen.spreadsheets.field_names import get_canonical_name
from cardgen.spreadsheets.headings import (
    has_text_keyword,
    is_text_heading,
    split_words,
    to_field_key,
)
from cardgen.spreadsheets.reader import SHEET_FIELD

_YES = {"true", "yes", "y", "x", "*", "✓", "✔", "☑", "oui", "vrai", "ja", "wahr", "si", "sí", "sì"}
_YES |= {"sim", "tak", "prawda", "да", "verdadero", "vero"}
_NO = {"false", "no", "n", "☐", "non", "faux", "nein", "falsch", "não", "nee", "nie", "fałsz"}
_NO |= {"нет", "falso"}
_BLANK = {"", "-", "\u2013", "\u2014", "n/a"}
# For most values of a badge field, and for any one value.
_MAX_SHORT_LENGTH, _MAX_BADGE_LENGTH = 7, 14
_MAX_COST_LENGTH = 3
_MAX_COST_LABEL_LENGTH = 5
_MAX_TYPE_LENGTH = 40
_MAX_LINE_LENGTH = 40


def format_field_label(name: str) -> str:
    """Format `mana_cost` as "Mana cost". Existing capitals, as in "HP", are preserved."""
    label = " ".join(name.replace("_", " ").split()) or name
    return label.replace("-", " ").capitalize() if label.islower() else label


class FieldDisplay:
    """A field has the same display style on all cards of a pack, so that they look consistent."""

    def __init__(self, pack: PackFile, expand_shorthand: Callable[[str], str]) -> None:
        self._pack = pack
        self._labels = {to_field_key(key): label for key, label in pack.labels.items()}
        self._values: dict[str, list[str]] = {}
        for card in pack.cards if pack.show is not None or pack.colour_by else ():
            for key, value in card.fields.items():
                non_blank_values = self._values.setdefault(to_field_key(key), [])
                if (text := expand_shorthand(strip_tags(value or ""))).lower() not in _BLANK:
                    non_blank_values.append(text)
        self._names = {to_field_key(name): name for name in pack.show or ()}
        self.formats: dict[str, tuple[str, FieldForm]] = {}
        for key in self._names:
            self.formats[key] = (
                self._get_label(key),
                self._choose_form(key, self._values.get(key, [])),
            )

    def validate_field_names(self) -> Iterator[Diagnostic]:
        pack, known = self._pack, {*self._values, *self._labels}
        known.update(pack.imported.fields if pack.imported else ())  # a column may be empty now
        requested = [(name, ("show", index)) for index, name in enumerate(pack.show or ())]
        for name, path in (*requested, (pack.colour_by, ("colour_by",))):
            if (
                to_field_key(name) not in (*known, "", "none")
                and not pack.source.has_dropped_values()
            ):
                message = f"{path[0]}: no card has it: {describe_unknown('field', name, known)}"
                yield pack.create_diagnostic(message, *path, level="warning")

    def get_group_values(self) -> list[str]:
        """The values of the `colour_by` field."""
        return (
            self._values.get(to_field_key(self._pack.colour_by), []) if self._pack.colour_by else []
        )

    def get_group_value(self, fields: Mapping[str, str]) -> str:
        group_key = to_field_key(self._pack.colour_by)
        return next(
            (v for key, v in fields.items() if group_key and to_field_key(key) == group_key), ""
        )

    def _get_label(self, key: str) -> str:
        return self._labels.get(key, format_field_label(self._names[key]))

    def _choose_form(self, key: str, values: Sequence[str]) -> FieldForm:
        canonical_name, label = get_canonical_name(key), self._get_label(key)
        used_forms = [form for _, form in self.formats.values()]
        distinct_values = {value.lower() for value in values}
        if (
            label
            and distinct_values <= _YES | _NO
            and distinct_values != {"n"}
            and canonical_name != "cost"
        ):
            return "tag"
        if _is_true_for_most(_is_short, values):
            is_cost = (
                canonical_name == "cost"
                and len(label) <= _MAX_COST_LABEL_LENGTH
                and "cost" not in used_forms
            )
            return "cost" if is_cost else "badge"
        if canonical_name == "flavour" or {"flavour", "flavor"} & {*split_words(key)}:
            return "flavour"
        is_category = (
            key in (SHEET_FIELD, to_field_key(self._pack.colour_by)) or canonical_name == "type"
        )
        if is_category and max(map(_estimate_length, values)) <= _MAX_TYPE_LENGTH:
            return "type"
        if is_text_heading(key):
            return "text"
        is_long = _is_true_for_most(
            lambda value: len(value) > _MAX_LINE_LENGTH or value[-1] in ".!?", values
        )
        return "paragraph" if is_long or has_text_keyword(key) else "line"


def build_displayed_fields(
    formats: Mapping[str, tuple[str, FieldForm]], fields: Mapping[str, str]
) -> tuple[DisplayedField, ...]:
    by_key = {to_field_key(name): (name, value) for name, value in fields.items()}
    displayed_fields = []
    for key, (label, form) in formats.items():
        name, value = by_key.get(key, ("", ""))
        unstyled = strip_tags(value).lower()
        if unstyled in _BLANK or (form == "tag" and unstyled in _NO):
            continue
        if form == "cost" and _estimate_length(value) > _MAX_COST_LENGTH:
            form = "badge"
        if form == "badge" and _estimate_length(value) > _MAX_BADGE_LENGTH:
            form = "line"
        displayed_fields.append(DisplayedField(name, label, value, form))
    return tuple(displayed_fields)


def _is_true_for_most(predicate: Callable[[str], bool], values: Sequence[str]) -> bool:
    return 2 * sum(map(predicate, values)) >= len(values)


def _estimate_length(value: str) -> int:
    return sum(len(span.text) or 2 for span in markup.parse_spans(value)) + 99 * ("\n" in value)


def _is_short(value: str) -> bool:
    """Whether `value` is a short number such as +2, 25% or 2d6, or a symbol such
    as K or an icon.
    """
    is_number = re.search(r"\d|\[\[icon:", value) and not re.search(r"^\d+ \w{3}", value)
    return _estimate_length(value) <= (_MAX_SHORT_LENGTH if is_number else 2)
