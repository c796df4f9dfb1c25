"""Find the syntax errors in a gettext catalogue that polib accepts and misreads."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

_STATEMENT = re.compile(r"(msgctxt|msgid_plural|msgid|msgstr\[\d\]|msgstr)?\s*(.*)")
_STRING = re.compile(r'"((?:[^"\\]|\\.)*+)("?)(.*)')
_ESCAPED_CHARACTERS = frozenset('\\"ntrvbf')
_KEYWORD_SEQUENCES = [
    ["msgid", "msgstr"],
    *(["msgid", "msgid_plural", *(f"msgstr[{n}]" for n in range(count))] for count in range(1, 11)),
]


@dataclass
class _Entry:
    line: int
    keywords: list[str] = field(default_factory=list)
    strings: dict[str, list[str]] = field(default_factory=dict)  # by keyword, without quotes

    def get_string(self, keyword: str) -> str:
        return "".join(self.strings.get(keyword, ()))


def find_syntax_errors(text: str) -> Iterator[tuple[int, str]]:
    """Yield the line number and the message of each error."""
    entries: list[_Entry] = []
    has_string_error = False
    for line_number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if not line or line.startswith("#"):
            continue
        statement = _STATEMENT.fullmatch(line)
        assert statement
        keyword, string = statement.groups()
        if not keyword and not string.startswith('"'):
            return  # polib reports a line that is no statement
        if message := _check_string(string):
            has_string_error = True
            yield line_number, message
        previous = entries[-1].keywords if entries else []
        if keyword and (not entries or keyword in ("msgctxt", "msgid")) and previous != ["msgctxt"]:
            entries.append(_Entry(line_number))
        if entries:
            entry = entries[-1]
            entry.keywords += [keyword] if keyword else []
            entry.strings.setdefault(entry.keywords[-1], []).append(string[1:-1])
    if not has_string_error:
        yield from _check_entries(entries)


def _check_string(string: str) -> str:
    if not (match := _STRING.fullmatch(string)):
        return 'expected text in straight double quotes; write msgid "English" and msgstr "yours"'
    content, closing_quote, remainder = match.groups()
    if not closing_quote:
        return 'the quote that opens here is never closed; end the line with "'
    if remainder:
        return (
            f"'{remainder.strip()[:30]}' follows the closing quote; write a quote inside the text "
            'as \\", and put a comment on its own line'
        )
    for character in re.findall(r"\\(.)", content):
        if character not in _ESCAPED_CHARACTERS:
            return (
                f"\\{character} is not a valid escape; type the character itself, or \\\\ for a "
                "backslash"
            )
    return ""


def _check_entries(entries: list[_Entry]) -> Iterator[tuple[int, str]]:
    first_lines: dict[tuple[str, str], int] = {}
    for entry in entries:
        key = entry.get_string("msgctxt"), entry.get_string("msgid")
        if entry.keywords[entry.keywords[0] == "msgctxt" :] not in _KEYWORD_SEQUENCES:
            yield (
                entry.line,
                f"this entry has {', '.join(entry.keywords[:12])}; write msgid and one msgstr, or "
                "msgid, msgid_plural and msgstr[0] onwards in order",
            )
        elif (first_line := first_lines.setdefault(key, entry.line)) != entry.line:
            yield entry.line, f"'{key[1][:50]}' is already on line {first_line}; remove one entry"
