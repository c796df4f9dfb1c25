"""Bold and italic from a workbook's cells, as the tags [[bold]] and [[italic]] in their text.

Unlike asterisks, tags work inside a word, need no escapes in the user's text, and can be removed
to give exactly the text that was typed.
"""

import re
import unicodedata
from collections import Counter, deque
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

_TAG = re.compile(r"\[\[(/?)(bold|italic)\]\]", re.IGNORECASE)  # a frame may capitalise a text
_INVISIBLE = re.compile(r"[\s\u200b\ufeff]+")
# Icons, placeholders and the delimiters of comments.
_INDIVISIBLE_TOKEN = re.compile(r"\[\[[^\[\]\n]+\]\]|\{[^{}\s]+\}|<!--|-->")


class Style(NamedTuple):
    bold: bool = False
    italic: bool = False


class TextRun(NamedTuple):
    text: str
    style: Style


class Tag(NamedTuple):
    offset: int  # in the text without tags
    name: str  # bold or italic
    opens: bool

    def __str__(self) -> str:
        return f"[[{'' if self.opens else '/'}{self.name}]]"


class StyledCell(NamedTuple):
    text: str  # with tags
    is_uniform: bool  # one style covers the whole cell


def apply_runs(cell: str, runs: Sequence[TextRun]) -> StyledCell | None:
    """Tag `cell` with the styles of `runs`, whose text differs from it only in white space."""
    texts = [_INVISIBLE.sub("", unicodedata.normalize("NFC", run.text)) for run in runs]
    used_styles = {run.style for run, text in zip(runs, texts, strict=True) if text}
    if used_styles <= {Style()} or "".join(texts) != _INVISIBLE.sub("", cell):
        return None
    styles = (run.style for run, text in zip(runs, texts, strict=True) for _ in text)
    lines = []
    for line in cell.split("\n"):
        offsets = [
            offset
            for offset, char in enumerate(_INVISIBLE.sub(_replace_with_spaces, line))
            if char != " "
        ]
        tags = []
        for style, group in groupby(zip(offsets, styles, strict=False), lambda pair: pair[1]):
            span = [offset for offset, _ in group]
            names = [name for name, is_set in zip(Style._fields, style, strict=True) if is_set]
            tags += [Tag(span[0], name, True) for name in names]
            tags += [Tag(span[-1] + 1, name, False) for name in reversed(names)]
        lines.append(_substitute_with_tags(line, tags, _INDIVISIBLE_TOKEN, lambda match: match[0]))
    return StyledCell("\n".join(lines), len(used_styles) == 1)


def strip_tags(text: str) -> str:
    return _TAG.sub("", text) if "[[" in text else text


def extract_tags(text: str) -> tuple[str, list[Tag]]:
    """The text without its tags, and the tags. A closing tag that closes nothing is dropped."""
    tags: list[Tag] = []
    if "[[" not in text:
        return text, tags
    depths: Counter[str] = Counter()
    removed_length = 0
    for match in _TAG.finditer(text):
        tag = Tag(match.start() - removed_length, match[2].lower(), not match[1])
        removed_length += len(match[0])
        if tag.opens or depths[tag.name]:
            depths[tag.name] += 1 if tag.opens else -1
            tags.append(tag)
    return strip_tags(text), tags


def substitute(pattern: re.Pattern[str], replace: Callable[[re.Match[str]], str], text: str) -> str:
    """`pattern.sub`, blind to tags. A style that starts or ends in a match covers all of it."""
    text, tags = extract_tags(text)
    return (
        _substitute_with_tags(text, tags, pattern, replace) if tags else pattern.sub(replace, text)
    )


def _substitute_with_tags(
    text: str,
    tags: Sequence[Tag],
    pattern: re.Pattern[str],
    replace: Callable[[re.Match[str]], str],
) -> str:
    """Insert `tags` into `text`, and replace the matches of `pattern`."""
    pending = deque(tags)
    pieces: list[str] = []

    def copy_range(start: int, end: int) -> None:
        while pending and pending[0].offset <= end:
            tag = pending.popleft()
            pieces.extend((text[start : tag.offset], str(tag)))
            start = tag.offset
        pieces.append(text[start:end])

    position = 0
    for match in pattern.finditer(text):
        copy_range(position, match.start())
        inner_tags = []
        while pending and pending[0].offset < match.end():
            inner_tags.append(pending.popleft())
        pieces += [str(tag) for tag in inner_tags if tag.opens]
        pieces += [replace(match), *(str(tag) for tag in inner_tags if not tag.opens)]
        position = match.end()
    copy_range(position, len(text))
    return "".join(pieces)


def _replace_with_spaces(match: re.Match[str]) -> str:
    return " " * len(match[0])
