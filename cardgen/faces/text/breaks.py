"""Line break opportunities: between words, in scripts without spaces, and by hyphenation."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import Any

lazy import budoux
lazy import pyphen
lazy import unicode_segmentation_rs

from cardgen.faces.text.characters import SOFT_HYPHEN, split_graphemes

MIN_HYPHENATED_LENGTH = 10  # letters
_MAX_HYPHENATED_LENGTH = 100  # reshaping a longer word for each line is too slow
_MIN_PART_LENGTH = 3  # letters on each side of a hyphen

_AFTER_DASH = re.compile(r"(?<=[^\W\d]{3}[-/\u2013\u2014])(?=[^\W\d]{3})|(?<=\u200b)")
# Chinese, Japanese, Yi and Tibetan. Korean has spaces, and keeps its words whole.
_UNSPACED_SCRIPTS = "[\u0f00-\u0fff\u2e80-\ua4cf\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]"
_THAI = re.compile("[\u0e01-\u0e5b]+")
_BEFORE_NUMBER = re.compile(r" (?<=[^\W\d] )(?=[-+\u2212]?\d{1,2}\b)")
_LONG_WORD_PATTERN = re.compile(rf"[^\W\d_]{{{MIN_HYPHENATED_LENGTH},}}")


def prevent_number_breaks(text: str) -> str:
    """Forbid a line break in "draw 4", where a stranded number is easily misread."""
    return _BEFORE_NUMBER.sub("\u00a0", text)


def iter_unbreakable_spans(paragraph: str) -> Iterator[tuple[int, int]]:
    """Yield the (start, end) of each span that cannot break across lines. Spaces are excluded."""
    start = 0
    for word in paragraph.split(" "):
        if word.isalpha() and word.isascii():
            yield start, start + len(word)
        elif word:
            yield from pairwise(
                start + index for index in sorted({0, *_iter_breaks_in_word(word), len(word)})
            )
        start += len(word) + 1


def _iter_breaks_in_word(word: str) -> Iterator[int]:
    yield from (match.start() for match in _AFTER_DASH.finditer(word))
    if word.isascii():
        return
    if re.search(_UNSPACED_SCRIPTS, word):  # compiled lazily, as compiling is slow
        yield from accumulate(map(len, unicode_segmentation_rs.line_break_units(word)))
    for thai in _THAI.finditer(word):
        grapheme_ends = set(accumulate(map(len, split_graphemes(thai[0]))))
        ends = accumulate(map(len, _load_thai_parser().parse(thai[0])[:-1]))
        # The Thai repetition and abbreviation signs stay with the preceding word.
        yield from (thai.start() + n for n in ends if n in grapheme_ends and thai[0][n] not in "ๆฯ")


@cache
def _load_thai_parser() -> Any:
    return budoux.load_default_thai_parser()


@lru_cache(maxsize=4096)
def find_hyphen_points(text: str, language: str) -> tuple[int, ...]:
    """Return the hyphenation offsets in `text`. A word with soft hyphens breaks only at those."""
    if len(text) > _MAX_HYPHENATED_LENGTH:
        return ()
    if SOFT_HYPHEN in text:
        return tuple(index for index in range(1, len(text) - 1) if text[index] == SOFT_HYPHEN)
    return tuple(
        word.start() + point
        for word in _LONG_WORD_PATTERN.finditer(text)
        if (hyphenator := _load_hyphenator(language))
        for point in hyphenator.positions(word[0].replace("\u0130", "i"))
        if not point.data  # it would change the spelling
    )


@cache
def _load_hyphenator(language: str) -> Any:
    supported_language = pyphen.language_fallback(language)
    return supported_language and pyphen.Pyphen(
        lang=supported_language, left=_MIN_PART_LENGTH, right=_MIN_PART_LENGTH
    )
