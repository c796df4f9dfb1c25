"""The light markup of card text: **bold**, *italic* and [[icon:name]]. All else is literal.

The tags of spreadsheets.emphasis give bold and italic too.
"""

import html
import re
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.spreadsheets.emphasis import extract_tags, strip_tags, substitute

_TOKEN = re.compile(r"(\\\*|\\\[\[|\[\[icon:[^\[\]\n]+\]\]|\*+)")
_SPECIAL = re.compile(r"\*|\[\[")
_ICON = re.compile(r"\[\[icon:\s*(?:mdi-)?(.+?)\s*\]\]")


class MarkupSpan(NamedTuple):
    """Text in one style, or one icon."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: str = ""


@dataclass
class _MarkupToken:
    text: str
    source: str  # as written
    icon: str = ""
    bold_delta: int = 0  # the number of bold ranges that start here; negative for those that end
    italic_delta: int = 0
    is_opener: bool = False


def parse_spans(text: str) -> tuple[MarkupSpan, ...]:
    """Split card text into spans. Unmatched asterisks stay literal."""
    spans: list[MarkupSpan] = []
    bold = italic = 0
    for token in _tokenise_markup(text):
        if not token.is_opener:
            bold, italic = bold + token.bold_delta, italic + token.italic_delta
        span = MarkupSpan(token.text, bold > 0, italic > 0, token.icon)
        if span.text and spans and spans[-1][1:] == span[1:]:
            spans[-1] = span._replace(text=spans[-1].text + span.text)
        elif span.text or span.icon:
            spans.append(span)
        if token.is_opener:
            bold, italic = bold + token.bold_delta, italic + token.italic_delta
    return tuple(spans)


def escape(text: str) -> str:
    """Escape `text` so that it parses as literal text."""
    return substitute(_SPECIAL, lambda match: f"\\{match[0]}", text)


def simplify(text: str) -> str:
    """The same markup with asterisks instead of tags, if it renders identically."""
    if strip_tags(text) == text:
        return text
    simplified = re.sub(r"\[\[/?italic\]\]", "*", re.sub(r"\[\[/?bold\]\]", "**", text))
    return simplified if "*" not in text and parse_spans(simplified) == parse_spans(text) else text


def italicise(text: str) -> str:
    """Escape `text` and wrap it in italics. Icon markup is preserved."""
    pieces = _ICON.split(text.strip())
    escaped = "".join(f"[[icon:{p}]]" if n % 2 else escape(p) for n, p in enumerate(pieces))
    # The word joiner stops a trailing backslash from escaping the asterisk.
    return f"*{escaped}\u2060*" if escaped else ""


def escape_unpaired(text: str) -> str:
    """Escape unmatched asterisks, which could otherwise pair with one in adjacent text."""
    return "".join(
        escape(token.text)
        if token.source[:1] == "*" and token.source == token.text
        else token.source
        for token in _tokenise_markup(text)
    )


def to_plain_text(text: str) -> str:
    """`text` without markup. An icon is replaced by its name."""
    return "".join(span.text or span.icon.replace("-", " ") for span in parse_spans(text))


def to_html(text: str, render_icon: Callable[[str], str]) -> str:
    """`text` as escaped HTML. `render_icon` returns the HTML for an icon name."""
    pieces = []
    for span in parse_spans(text):
        piece = (
            render_icon(span.icon) if span.icon else html.escape(span.text).replace("\n", "<br>")
        )
        if span.italic:
            piece = f"<em>{piece}</em>"
        pieces.append(f"<strong>{piece}</strong>" if span.bold else piece)
    return "".join(pieces)


def _tokenise_markup(text: str) -> list[_MarkupToken]:
    tokens: list[_MarkupToken] = []
    unclosed: list[_MarkupToken] = []
    text, tags = extract_tags(text)
    pending_tags = deque(tags)
    end = 0
    for index, piece in enumerate(_TOKEN.split(text)):
        start, end = end, end + len(piece)
        if index % 2 == 0:
            while pending_tags and pending_tags[0].offset <= end:
                tag = pending_tags.popleft()
                before_tag = text[start : tag.offset]
                start += len(before_tag)
                tag_token = _MarkupToken("", str(tag), is_opener=tag.opens)
                setattr(tag_token, f"{tag.name}_delta", 1 if tag.opens else -1)
                tokens += [_MarkupToken(before_tag, before_tag), tag_token]
            tokens.append(_MarkupToken(text[start:end], text[start:end]))
            continue
        token = _MarkupToken(piece, piece)
        tokens.append(token)
        if piece[0] == "\\":
            token.text = piece[1:]
        elif icon := _ICON.fullmatch(piece):
            token.text, token.icon = "", icon[1]
        elif len(piece) <= 3:
            _match_delimiters(
                token, text[start - 1 : start] or " ", text[end : end + 1] or " ", unclosed
            )
    return tokens


def _match_delimiters(
    delimiter: _MarkupToken, before: str, after: str, unclosed: list[_MarkupToken]
) -> None:
    """Close openers in `unclosed` with this run of asterisks, or push it as a new opener."""
    # A single asterisk inside a word or an expression (2*3, */*) is literal.
    is_single = delimiter.text == "*"
    can_close = not before.isspace() and not (
        is_single and (_is_word_character(after) or before == "/")
    )
    can_open = not after.isspace() and not (
        is_single and (_is_word_character(before) or after in "/),")
    )
    while can_close and delimiter.text and unclosed:
        opener = unclosed[-1]
        if {len(opener.text), len(delimiter.text)} == {1, 2}:
            break
        count = min(2, len(opener.text), len(delimiter.text))
        for token, step in ((opener, 1), (delimiter, -1)):
            token.text = token.text[count:]
            token.bold_delta += step * (count == 2)
            token.italic_delta += step * (count == 1)
        if not opener.text:
            unclosed.pop()
    if can_open and delimiter.text and not (delimiter.bold_delta or delimiter.italic_delta):
        delimiter.is_opener = True
        unclosed.append(delimiter)


def _is_word_character(character: str) -> bool:
    """Whether it is a letter or digit of a script that puts spaces between its words."""
    return character.isalnum() and character < "\u2e80"
