"""Display names, sort keys and anchors for the book."""

import re

from cardgen.catalog.cards.field_display import format_field_label
from cardgen.core.formatting import strip_accents
from cardgen_engine.kernel.language import Language
from cardgen_engine.kernel.params import Param
from cardgen_engine.kernel.ruleset import Ruleset


def format_rule_title(language: Language, ruleset: Ruleset, name: str) -> str:
    """A project's catalogue can translate the rule titles of its scripted game."""
    return language.translate(ruleset.get_rule_phrase(name) or format_field_label(name))


def format_rule_value(language: Language, ruleset: Ruleset, name: str, value: object) -> str:
    if isinstance(value, bool):
        return language.translate("yes" if value else "no")
    if not isinstance(value, str):
        return str(value)
    return language.translate(ruleset.get_rule_phrase(name, value) or re.sub("[-_|]", " ", value))


def describe_rule(language: Language, rule: Param, value: object) -> str:
    """The description that players see for `rule` with `value`."""
    description = language.translate(
        rule.meanings.get(str(value)) or strip_parentheticals(rule.about)
    )
    return (
        language.translate("This rule is off: “{rule}”", rule=description)
        if value is False
        else description
    )


def strip_parentheticals(description: str) -> str:
    return re.sub(r" \(.*?\)", "", description)  # those notes are for designers


def slugify(title: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", strip_accents(title.casefold())))


def get_sort_key(language: Language, name: str) -> tuple[tuple[str, int], ...]:
    """A sort key that ignores case and most accents, and puts +2 before +10."""
    ranks = _get_collation_keys(language)
    letters = "".join(ranks.get(letter) or strip_accents(letter) for letter in name.casefold())
    parts = re.findall(r"(?=.)(\D*)(\d{0,9})", letters)
    return tuple((text, int(digits or -1)) for text, digits in parts)


def get_index_letter(language: Language, name: str) -> str:
    """The letter that `name` is listed under, or "#"."""
    first = name.casefold()[:1]
    first = first if first in _get_collation_keys(language) else strip_accents(first)[:1]
    return first.upper() if first.isalpha() else "#"


def _get_collation_keys(language: Language) -> dict[str, str]:
    """Maps each letter that the language sorts separately to a key that sorts at its position."""
    runs = language.translate(
        "sorting: runs such as 'nñ zåäö', of a letter and those that follow it as letters of their "
        "own|a"
    )
    return {
        letter: run[0] + chr(0x10FF00 + index)
        for run in runs.split()
        for index, letter in enumerate(run[1:])
    }
