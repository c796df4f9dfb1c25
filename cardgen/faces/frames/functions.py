"""The functions that a frame's formulas can call."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from cardgen.catalog.cards import markup
from cardgen.faces import colours
from cardgen.faces.frames.formulas import MAX_TEXT_LENGTH, FormulaError, Value, as_number, as_text
from cardgen.faces.text.characters import (
    JOINING_SCRIPTS,
    normalise_text,
    split_graphemes,
    to_upper_case,
)

_MAX_MINOR_WORD_LENGTH = 3  # letters


def as_colour(value: Value) -> str:
    if colour := colours.normalise_colour(as_text(value)):
        return colour
    raise FormulaError(f"expected a colour such as \"#1F4E9E\", not '{as_text(value)}'")


@dataclass(frozen=True)
class FormulaFunction:
    implementation: Callable[..., Value] | None  # None: see FrameScope.call_function
    converters: tuple[Callable[[Value], Any], ...]
    optional_count: int = 0  # of trailing parameters
    is_variadic: bool = False  # whether the last parameter may repeat
    needs_language: bool = False  # whether the project's language is passed as a last argument

    def accepts_count(self, count: int) -> bool:
        max_count = count if self.is_variadic else len(self.converters)
        return len(self.converters) - self.optional_count <= count <= max_count

    def convert_arguments(self, arguments: list[Value]) -> list[Any]:
        last_index = len(self.converters) - 1
        return [
            self.converters[min(n, last_index)](argument) for n, argument in enumerate(arguments)
        ]


def _extract_initials(name: str, language: str) -> str:
    letters = split_graphemes(normalise_text(name))
    bases = "".join(letter[0] for letter in letters)  # a combining mark does not end a word
    words = list(re.finditer(r"[^\W_][\w'\u2019]*", bases))
    major_words = [
        word for word in words if len(word[0]) > _MAX_MINOR_WORD_LENGTH or not word[0].islower()
    ]
    initials = [
        split_graphemes(to_upper_case(letters[w.start()], language))[0]
        for w in (major_words or words)[:2]
    ]
    # Two would join into a word.
    return "".join(initials[:1] if JOINING_SCRIPTS.search(name) else initials)


def _join_texts(separator: str, *texts: str) -> str:
    joined = separator.join(filter(None, texts))
    if len(joined) > MAX_TEXT_LENGTH:
        raise FormulaError(f"the text is over {MAX_TEXT_LENGTH:,} characters long")
    return joined


def _is_ambiguous_rotated(index: str) -> bool:
    """Whether `index` reads as a different number when rotated by 180 degrees."""
    rotated = index[::-1].translate(str.maketrans("69", "96"))
    return bool(re.fullmatch("[0689]*[689]", index)) and rotated != index


def _as_proportion(value: Value) -> float:
    return min(1.0, max(0.0, as_number(value)))


def _as_size(value: Value) -> float:
    return max(0.1, as_number(value))


FUNCTIONS = {
    "min": FormulaFunction(min, (as_number, as_number), is_variadic=True),
    "max": FormulaFunction(max, (as_number, as_number), is_variadic=True),
    "clamp": FormulaFunction(lambda value, low, high: min(max(value, low), high), (as_number,) * 3),
    "len": FormulaFunction(lambda text: float(len(text)), (as_text,)),
    "upper": FormulaFunction(to_upper_case, (as_text,), needs_language=True),
    "initials": FormulaFunction(_extract_initials, (as_text,), needs_language=True),
    "italic": FormulaFunction(markup.italicise, (as_text,)),
    "joined": FormulaFunction(_join_texts, (as_text, as_text), is_variadic=True),
    "turnable": FormulaFunction(_is_ambiguous_rotated, (as_text,)),
    "mix": FormulaFunction(colours.mix_colours, (as_colour, as_colour, _as_proportion)),
    "shade": FormulaFunction(colours.with_lightness, (as_colour, _as_proportion)),
    "tone": FormulaFunction(colours.compute_pattern_colour, (as_colour, _as_proportion)),
    "ink_on": FormulaFunction(colours.choose_foreground, (as_colour,)),
    "readable": FormulaFunction(colours.ensure_contrast, (as_colour, as_colour)),
    "contrast": FormulaFunction(colours.compute_contrast, (as_colour, as_colour)),
    "field": FormulaFunction(None, (as_text,)),
    "shown": FormulaFunction(None, (as_text,)),
    "badges_height": FormulaFunction(None, (_as_size, _as_size)),
    "text_width": FormulaFunction(None, (as_text, _as_size, as_text), optional_count=1),
    "text_height": FormulaFunction(None, (as_text, _as_size, _as_size, as_text), optional_count=1),
}
