"""Conversion of marked-up text into shaped words, measured in the typefaces that will draw them."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from cardgen.catalog.cards import markup
from cardgen.faces.text import breaks, characters, direction
from cardgen.faces.text.characters import JOINING_SCRIPTS, LAYOUT_CONTROLS
from cardgen.faces.text.fonts import (
    CONTEXT_LENGTH,
    FallbackChain,
    FontLibrary,
    TextFragment,
    UnprintableError,
)
from cardgen.faces.text.shaping import ShapingOptions, shape_run
from cardgen.faces.text.typefaces import load_font
from cardgen.spreadsheets.emphasis import strip_tags
lazy from cardgen.faces.text import font_suggestions

ICON_WIDTH = 1.12  # ems
# Latin, no - or /.
_SIMPLE_TEXT_PATTERN = re.compile("(?= *[^ ])[ -,.0-~\u00a0-\u00ac\u00ae-\u024f]+")


class Word(NamedTuple):
    """A unit of text that breaks across lines only by hyphenation. Widths are in ems."""

    fragments: tuple[TextFragment, ...]
    width: float
    space: TextFragment | None  # the preceding space, omitted at the start of a line

    @classmethod
    def from_fragments(cls, fragments: Sequence[TextFragment], space: TextFragment | None) -> Word:
        width = (
            fragments[0].width
            if len(fragments) == 1
            else sum(fragment.width for fragment in fragments)
        )
        return cls(tuple(fragments), width, space)


class Paragraph(NamedTuple):
    words: tuple[Word, ...]
    rtl: bool = False
    has_rtl_text: bool = False


class ShapedText(NamedTuple):
    paragraphs: tuple[Paragraph, ...]
    options: ShapingOptions
    ascent: float = 0  # ink extent from the baseline, in ems; set only for tall scripts
    descent: float = 0


@lru_cache(maxsize=512)
def shape_text(
    fonts: FontLibrary, text: str, font: str, has_markup: bool, tracking: float
) -> ShapedText:
    """Raises UnprintableError."""
    text = characters.normalise_text(text).strip()
    spans = markup.parse_spans(text) if has_markup else (markup.MarkupSpan(strip_tags(text)),)
    _validate_spans(fonts, spans, font)
    if has_markup:
        spans = tuple(span._replace(text=breaks.prevent_number_breaks(span.text)) for span in spans)
    rtl = direction.is_rtl("".join(span.text for span in spans), fonts.shaping_options.rtl)
    options = fonts.shaping_options._replace(
        tracking=0 if JOINING_SCRIPTS.search(text) else tracking, rtl=False
    )
    paragraphs = tuple(
        _shape_paragraph(fonts, font, options, line, rtl) for line in _split_lines(spans)
    )
    if not characters.TALL_SCRIPTS.search(text):
        return ShapedText(paragraphs, options)
    words = (word for paragraph in paragraphs for word in paragraph.words)
    glyph_runs = [
        fragment.glyph_run for word in words for fragment in word.fragments if fragment.glyph_run
    ]
    ascent = max((glyph_run.ascent for glyph_run in glyph_runs), default=0)
    return ShapedText(
        paragraphs, options, ascent, max((glyph_run.descent for glyph_run in glyph_runs), default=0)
    )


def _validate_spans(fonts: FontLibrary, spans: Sequence[markup.MarkupSpan], font: str) -> None:
    """Raise UnprintableError with every error in `spans`, not only the first."""
    errors, missing = [], []
    for span in spans:
        text, chain = span.text.replace("\n", ""), fonts.get_chain(font, span.bold, span.italic)
        if not text.isprintable() and (
            error_message := characters.get_control_character_error(text)
        ):
            errors.append(error_message)
        else:
            missing += chain.find_missing_characters(text)
        if span.icon and (error_message := fonts.icons.get_icon_error(span.icon)):
            errors.append(error_message)
    if missing := list(dict.fromkeys(missing)):
        hint = font_suggestions.format_font_hint(missing, fonts.shaping_options.language)
        if symbol := next(
            (
                grapheme
                for grapheme in missing
                if grapheme[0] > "\u2000" and not grapheme[0].isalnum()
            ),
            "",
        ):
            hint += f'; or print an icon for it, with `shorthand: {{"{symbol}": "[[icon:NAME]]"}}`'
        errors.insert(0, f"no font has {font_suggestions.describe_missing(missing)}; {hint}")
    if errors:
        raise UnprintableError(*errors)


def _split_lines(spans: Sequence[markup.MarkupSpan]) -> list[list[markup.MarkupSpan]]:
    lines: list[list[markup.MarkupSpan]] = [[]]
    for span in spans:
        for row, text in enumerate(span.text.split("\n")):
            if row:
                lines.append([])
            if text or span.icon:
                lines[-1].append(span._replace(text=text or characters.ICON_PLACEHOLDER))
    return lines


def _shape_paragraph(
    fonts: FontLibrary,
    font: str,
    options: ShapingOptions,
    spans: list[markup.MarkupSpan],
    rtl: bool,
) -> Paragraph:
    if len(spans) != 1 or rtl or not _SIMPLE_TEXT_PATTERN.fullmatch(spans[0].text):
        return _ParagraphShaper(fonts, font, options, spans).shape_paragraph(rtl)
    # Most text has one style and breaks only at spaces, so its words can be cached.
    shape_word = _get_word_shaper(fonts.get_chain(font, spans[0].bold, spans[0].italic), options)
    first, *others = map(shape_word, filter(None, spans[0].text.split(" ")))
    return Paragraph((first._replace(space=None), *others))


@lru_cache(maxsize=64)
def _get_word_shaper(chain: FallbackChain, options: ShapingOptions) -> Callable[[str], Word]:
    (space,) = chain.shape_fragments(" ", options)
    return cache(lambda text: Word.from_fragments(chain.shape_fragments(text, options), space))


class _ParagraphShaper:
    """Shapes one paragraph, in which style and direction may change within a word."""

    def __init__(
        self, fonts: FontLibrary, font: str, options: ShapingOptions, spans: list[markup.MarkupSpan]
    ) -> None:
        self._fonts, self._options, self._spans = fonts, options, spans
        self._chains = [fonts.get_chain(font, span.bold, span.italic) for span in spans]
        self._text = "".join(span.text for span in spans)
        self._span_starts = list(accumulate((len(span.text) for span in spans), initial=0))
        self._boundaries = self._span_starts
        self._positions: list[direction.VisualPosition] | None = None
        self._has_joining_script = bool(JOINING_SCRIPTS.search(self._text))

    def shape_paragraph(self, default_rtl: bool) -> Paragraph:
        rtl = direction.is_rtl(self._text, default_rtl)
        self._positions = direction.compute_visual_positions(self._text, rtl)
        if self._positions:
            direction_changes = (
                index
                for index, (previous, current) in enumerate(pairwise(self._positions), 1)
                if current != (previous.rank + (-1 if previous.rtl else 1), previous.rtl)
            )
            self._boundaries = sorted({*self._span_starts, *direction_changes})
        words: list[Word] = []
        follows_space = False
        for start, end in breaks.iter_unbreakable_spans(self._text):
            follows_space |= self._text[start - 1 : start] == " "
            if end - start == 1 and LAYOUT_CONTROLS.match(self._text, start):
                continue
            space = (
                self._shape_range(self._text.rindex(" ", 0, start), 0)[0] if follows_space else None
            )
            if space and words:
                space = _match_space_typeface(space, words[-1].fragments[-1])
            words.append(Word.from_fragments(self._shape_range(start, end), space))
            follows_space = False
        return Paragraph(tuple(words), rtl, bool(self._positions))

    def _shape_range(self, start: int, end: int) -> Sequence[TextFragment]:
        """Shape the characters from `start` to `end`, and always at least the one at `start`."""
        end = max(end, start + 1)
        inner_boundaries = self._boundaries[
            bisect_right(self._boundaries, start) : bisect_right(self._boundaries, end - 1)
        ]
        if not inner_boundaries:
            return self._shape_uniform_range(start, end)
        return [
            fragment
            for a, b in pairwise((start, *inner_boundaries, end))
            for fragment in self._shape_uniform_range(a, b)
        ]

    def _shape_uniform_range(self, start: int, end: int) -> Sequence[TextFragment]:
        """Shape a range of characters that have one style and direction."""
        span_index, text, options = (
            bisect_right(self._span_starts, start) - 1,
            self._text,
            self._options,
        )
        if self._has_joining_script:
            before = text[max(0, start - CONTEXT_LENGTH) : start].rpartition(" ")[2]
            after = text[end : end + CONTEXT_LENGTH].partition(" ")[0]
            options = options._replace(pre_context=before, post_context=after)
        if self._positions:
            options = options._replace(rtl=self._positions[start].rtl)
        if icon := self._spans[span_index].icon:
            fragments: Sequence[TextFragment] = [
                TextFragment(None, icon, ICON_WIDTH * self._fonts.icons.get_aspect_ratio(icon))
            ]
        else:
            fragments = self._chains[span_index].shape_fragments(text[start:end], options)
        return (
            list(_assign_ranks(fragments, self._positions, start)) if self._positions else fragments
        )


def _match_space_typeface(space: TextFragment, previous: TextFragment) -> TextFragment:
    """Shape a space in the preceding typeface for scripts such as Arabic and Devanagari, so that a
    line stays one run.
    """
    face = previous.typeface
    if not (
        face
        and previous.glyph_run
        and previous.glyph_run.ascent
        and space.glyph_run
        and load_font(face).get_glyph_id(" ")
    ):
        return space
    glyph_run = shape_run(face, " ", space.glyph_run.options)
    return space._replace(typeface=face, width=glyph_run.width, glyph_run=glyph_run)


def _assign_ranks(
    fragments: Sequence[TextFragment], positions: list[direction.VisualPosition], start: int
) -> Iterator[TextFragment]:
    for fragment in fragments:
        yield fragment._replace(rank=positions[start].rank)
        start += len(fragment.text)
