"""Expand a designer's shorthand tokens, and warn about tokens that have no replacement."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from cardgen.catalog.cards import markup
from cardgen.catalog.model import Card
from cardgen.core.diagnostics import Diagnostic
from cardgen.core.formatting import format_truncated_list
from cardgen.spreadsheets.emphasis import strip_tags, substitute

_NAME_PLACEHOLDER = "{name}"
_TOKEN = re.compile(
    r"""\[\[[^\n]{1,80}?\]\]                        # ours
    | \{\{[^{}\n]{1,40}\}\} | (?<!\\)\{[^{}\s]{1,20}\}
    | !\[[^\[\]\n]{0,40}\]\([^()\n]{1,80}\)
    | [@$]\[[^\[\]\n]{1,40}\] | \[(?:[a-z_]{2,20}|[A-Z_]{1,20})\]
    | </?[A-Za-z][\w:-]{0,20}(?:\ [^<>\n]{0,60}=[^<>\n]{1,60})?\ ?/?>
    | (?<![\w:]):[A-Za-z][\w-]{1,30}:(?![\w:]) | (?<![\w%])%[A-Za-z]\w{1,30}%
    | \\[nqc]""",
    re.VERBOSE,
)
_HTML_TAG_REPLACEMENTS = {"b": "**", "strong": "**", "i": "*", "em": "*", "br": "\n", "p": "\n"}
_HTML_TAG_REPLACEMENTS |= dict.fromkeys(("span", "u", "font", "small", "big", "div", "center"), "")
_ESCAPES = {"\\n": "\n", "\\q": '"', "\\c": ","}
_MAX_SUGGESTIONS = 40


class PrintedFields(NamedTuple):
    unstyled: dict[str, str]
    styled: dict[str, str]  # only those with bold or italic from a spreadsheet


class Shorthand:
    def __init__(self, replacements: Mapping[str, str]) -> None:
        self._replacements = {
            token: replacement for token, replacement in replacements.items() if token
        }
        longest_first = sorted(self._replacements, key=len, reverse=True)
        self._pattern = re.compile(f"({'|'.join(map(re.escape, longest_first))})")

    def __call__(self, text: str, name: str = _NAME_PLACEHOLDER) -> str:
        """`name` is the card's name. Replacements are not expanded recursively."""
        if not self._replacements:
            return text
        return substitute(
            self._pattern, lambda m: self._replacements[m[0]].replace(_NAME_PLACEHOLDER, name), text
        )

    def expand_fields(self, fields: Mapping[str, str], card_name: str) -> PrintedFields:
        """`fields` are as written in a pack, and `card_name` replaces {name}."""
        name = markup.escape(card_name)
        printed = {key: self(strip_tags(value), name) for key, value in fields.items()}
        styled = {
            key: self(value, name) for key, value in fields.items() if strip_tags(value) != value
        }
        return PrintedFields(printed, styled)

    def transform_literal_text(self, text: str, transform: Callable[[str], str]) -> str:
        """Apply `transform` to the parts of `text` that are not shorthand tokens."""
        pieces = self._pattern.split(text) if self._replacements else [text]
        return "".join(piece if n % 2 else transform(piece) for n, piece in enumerate(pieces))

    def warn_unknown_tokens(
        self, cards: Iterable[Card], resolve_icon: Callable[[str], str]
    ) -> list[Diagnostic]:
        """One warning that lists every token without a replacement, located at the first."""
        cards_by_token: dict[str, Card] = {}
        for card in cards:
            texts = (
                card.name,
                card.text,
                card.back.text,
                *(s.value for s in card.displayed_fields or ()),
            )
            for token in _TOKEN.findall(strip_tags("\n".join(texts))):
                if not token.startswith("[[") and token not in self._replacements:
                    cards_by_token.setdefault(token, card)
        if not cards_by_token:
            return []
        lines = [
            f"\n  {_quote_string(token)}: "
            f"{_quote_string(_suggest_replacement(token, resolve_icon))}"
            for token in list(cards_by_token)[:_MAX_SUGGESTIONS]
        ]
        message = (
            f"{format_truncated_list(list(cards_by_token), _MAX_SUGGESTIONS)} will print as "
            "typed. To replace them, paste this into card_data/game.yaml ('cardgen init' makes "
            f"one), and change what each stands for:\nshorthand:{''.join(lines)}"
        )
        return [Diagnostic(message, next(iter(cards_by_token.values())).location, level="warning")]


def _quote_string(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _suggest_replacement(token: str, resolve_icon: Callable[[str], str]) -> str:
    if token in _ESCAPES:
        return _ESCAPES[token]
    word = next(iter(re.findall(r"[^\W_][\w/+ -]*", token)), "").strip(" /")
    if token[0] == "<" and (tag := word.split(" ")[0].lower()) in _HTML_TAG_REPLACEMENTS:
        return _HTML_TAG_REPLACEMENTS[tag]
    if word.lower() in ("name", "cardname", "title", "this"):
        return _NAME_PLACEHOLDER
    icon = resolve_icon(word) if len(word) > 2 else ""
    return f"[[icon:{icon}]]" if icon else f"**{word}**" if word else token
