"""Translation of player-facing phrases.

A phrase is written in English where it is used, as a whole sentence. `{name}` is a placeholder.
`{n:card}` or `{n:copy/copies}` is a count, and gives the phrase plural forms. Text before a bar, as
in `verb|Counters`, is context for translators and is not displayed.
"""

import gettext
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

PLACEHOLDER_PATTERN = re.compile(r"\{(\w+)\}")
_COUNT_PATTERN = re.compile(r"\{(\w+):((?:[^{}/]|\{\w+\})+)(?:/([^{}]+))?\}")

Key = TypeVar("Key")
Phrases = dict[Key, str]  # marks a dictionary's values for the phrase extractor


class Message(NamedTuple):
    """A phrase as a gettext catalogue stores it."""

    context: str
    singular: str
    plural: str = ""
    count_name: str = ""  # the placeholder whose value selects the plural form

    @property
    def key(self) -> str:
        return f"{self.context}|{self.singular}" if self.context else self.singular


def mark_phrase(text: str) -> str:
    """Mark `text` for the phrase extractor. It is translated elsewhere."""
    return text


@lru_cache(maxsize=4096)
def parse_message(text: str) -> Message:
    context, _, body = text.rpartition("|")
    match = _COUNT_PATTERN.search(body)
    if not match:
        return Message(context, body)
    before, after = f"{body[: match.start()]}{{{match[1]}}} ", body[match.end() :]
    plural = match[3] or f"{match[2]}s"
    return Message(context, before + match[2] + after, before + plural + after, match[1])


@cache
def compile_plural_rule(expression: str) -> Callable[[int], int]:
    """Raise ValueError if `expression` is not a Plural-Forms expression."""
    return gettext.c2py(expression)


@dataclass(frozen=True)
class Language:
    code: str = "en"  # a BCP 47 tag
    is_rtl: bool = False
    plural: str = field(default="n != 1", repr=False)
    # All plural forms by message key. A missing phrase falls back to English.
    phrases: Mapping[str, tuple[str, ...]] = field(default_factory=dict, repr=False, hash=False)

    def translate(self, text: str, /, **values: object) -> str:
        return self.fill_placeholders(self.get_pattern(text, values), values)

    def get_pattern(self, text: str, values: Mapping[str, object]) -> str:
        message = parse_message(text)
        forms = self.phrases.get(message.key)
        if not message.count_name:
            return forms[0] if forms else message.singular
        count = int(str(values[message.count_name]))
        if forms:
            return self.select_plural_form(count, forms)
        return message.singular if count == 1 else message.plural

    def select_plural_form(self, count: int, forms: Sequence[str]) -> str:
        """Two `forms` are a singular and a plural, even if the rule starts with a form for zero."""
        rule = compile_plural_rule(self.plural)
        if len(forms) == 2 and rule(2) > 1:
            return forms[0] if rule(count) == rule(1) else forms[1]
        return forms[min(rule(count), len(forms) - 1)]

    def fill_placeholders(self, pattern: str, values: Mapping[str, object]) -> str:
        return PLACEHOLDER_PATTERN.sub(
            lambda match: self.format_value(values.get(match[1], match[0])), pattern
        )

    def format_value(self, value: object) -> str:
        if type(value) is int:
            return f"{value:,}".replace(",", self.translate("between thousands|,"))
        return str(value)

    def format_decimal(self, number: float, format_spec: str = "g") -> str:
        return format(number, format_spec).replace(".", self.translate("before the decimals|."))

    def format_list(self, items: Iterable[object], conjunction: str = "and") -> str:
        *leading, final = [str(item) for item in items] or [""]
        if not leading:
            return final
        if conjunction == "or":
            return self.translate("{most} or {last}", most=self.join_items(leading), last=final)
        return self.translate("{most} and {last}", most=self.join_items(leading), last=final)

    def join_items(self, items: Iterable[str]) -> str:
        return self.translate("between the items of a list|, ").join(items)


ENGLISH = Language()
