"""Line wrapping, with shrinking and hyphenation to fit a box."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise
from operator import attrgetter, itemgetter
from typing import NamedTuple

from cardgen.faces.marks import TextRun
from cardgen.faces.text.characters import split_graphemes
from cardgen.faces.text.fonts import TextFragment
from cardgen.faces.text.words import Paragraph, ShapedText, Word

MIN_FONT_SIZE = 6.5  # points
SIZE_STEP = 0.25
# The proportion of the free width that lies to the left of a line: (left-to-right, right-to-left).
ALIGNMENTS = {
    "left": (0.0, 1.0),
    "centre": (0.5, 0.5),
    "center": (0.5, 0.5),
    "right": (1.0, 1.0),
    "start": (0.0, 1.0),
    "end": (1.0, 0.0),
}

# In ems. A line's box has equal space above and below its capitals, so that they are vertically
# centred.
CAP_HEIGHT = 0.69
DESCENT = 0.21
ASCENT = CAP_HEIGHT + DESCENT
PARAGRAPH_GAP = 0.35
_TALL_SCRIPT_OVERHANG = 0.1  # beyond the box; as much as a capital's accent
_TALL_SCRIPT_LINE_GAP = 0.08  # between the ink of adjacent lines
_HYPHENATION_ZONE = 2.5  # a smaller gap at the end of a line is not worth a hyphen
_EPSILON = 1e-6

_HYPHENATION_THRESHOLD = 0.8  # try hyphens below this proportion of the maximum size
_MIN_HYPHENATION_GAIN = 1.25  # in size; waived below _MIN_READABLE_SIZE
_MIN_READABLE_SIZE = 7.5  # points


class TextLine(NamedTuple):
    words: Sequence[Word]
    width: float
    baseline: float  # ems below the top of the block
    paragraph: Paragraph

    def get_fragments(self) -> list[TextFragment]:
        """Return the fragments in logical order."""
        fragments: list[TextFragment] = []
        for word in self.words:
            if fragments and word.space:
                fragments.append(word.space)
            fragments += word.fragments
        return fragments

    def position_runs(
        self, x: float, y: float, size: float
    ) -> tuple[list[TextRun], list[tuple[str, float]]]:
        """Return the text runs on a baseline that starts at (`x`, `y`), and each icon's name and
        centre x.
        """
        runs, icons, fragments = [], [], self.get_fragments()
        if self.paragraph.has_rtl_text:
            fragments.sort(key=attrgetter("rank"))
        for typeface, group in groupby(fragments, itemgetter(0)):
            start, text, glyph_runs = x, "", []
            for fragment in group:
                if fragment.glyph_run:
                    glyph_runs.append(fragment.glyph_run)
                else:
                    icons.append((fragment.text, x + fragment.width * size / 2))
                text += fragment.text
                x += fragment.width * size
            if typeface:
                runs.append(
                    TextRun(typeface, text, round(start, 2), round(y, 2), tuple(glyph_runs))
                )
        return runs, icons


class TextBlock(NamedTuple):
    lines: list[TextLine]
    size: float
    descent: float = DESCENT
    is_hyphenated: bool = False

    @property
    def width(self) -> float:
        return max((line.width for line in self.lines), default=0) * self.size

    @property
    def height(self) -> float:
        return (self.lines[-1].baseline + self.descent) * self.size if self.lines else 0

    def fits_within(self, width: float, height: float, max_lines: float) -> bool:
        return (
            len(self.lines) <= max_lines
            and self.height <= height + _EPSILON
            and self.width <= width + _EPSILON
        )


def wrap_lines(
    shaped_text: ShapedText, size: float, width: float, leading: float, hyphenate: bool = False
) -> TextBlock:
    """Wrap `shaped_text` to `width` points. A wider word overflows a line of its own."""
    max_width = width / size + _EPSILON
    lines: list[TextLine] = []
    baseline = max(ASCENT, shaped_text.ascent - _TALL_SCRIPT_OVERHANG)
    leading = max(leading, shaped_text.ascent + shaped_text.descent + _TALL_SCRIPT_LINE_GAP)
    for paragraph in shaped_text.paragraphs:
        words = paragraph.words
        if hyphenate:
            words = tuple(_hyphenate_words(words, max_width, shaped_text.options.language))
        start, used_width = 0, 0.0
        for index, (_, word_width, space) in enumerate(words):
            new_width = used_width + word_width + (space.width if space and index > start else 0)
            if new_width > max_width and index > start:
                lines.append(TextLine(words[start:index], used_width, baseline, paragraph))
                start, new_width, baseline = index, word_width, baseline + leading
            used_width = new_width
        if words:
            lines.append(TextLine(words[start:], used_width, baseline, paragraph))
            baseline += leading
        baseline += PARAGRAPH_GAP
    return TextBlock(
        lines, size, max(DESCENT, shaped_text.descent - _TALL_SCRIPT_OVERHANG), hyphenate
    )


def _hyphenate_words(words: Sequence[Word], max_width: float, language: str) -> Iterator[Word]:
    """Yield `words`, hyphenating those that would otherwise leave a wide gap at the
    end of a line.
    """
    used_width = 0.0
    for word in words:
        while True:
            remaining_width = (
                max_width - used_width - (word.space.width if word.space and used_width else 0)
            )
            if word.width <= remaining_width:
                break
            halves = (
                _split_at_hyphen(word, remaining_width, language)
                if remaining_width > _HYPHENATION_ZONE or not used_width
                else None
            )
            if halves:
                yield halves[0]
                word = halves[1]
            elif not used_width:
                break
            used_width = 0
        used_width = max_width - remaining_width + word.width
        yield word


def _split_at_hyphen(word: Word, max_width: float, language: str) -> tuple[Word, Word] | None:
    """Return the longest hyphenated prefix of `word` that fits `max_width` and the remainder, or
    None.
    """
    halves = None
    for index, fragment in enumerate(word.fragments):
        for point in fragment.get_hyphen_points(language):
            head = Word.from_fragments(
                (*word.fragments[:index], fragment.slice_text(0, point, "-")), word.space
            )
            if head.width > max_width:
                return halves
            tail = fragment.get_remainder(point, language), *word.fragments[index + 1 :]
            halves = head, Word.from_fragments(tail, None)
    return halves


def fit_text(
    shaped_text: ShapedText,
    sizes: tuple[float, float],
    width: float,
    height: float,
    leading: float,
    max_lines: float,
) -> TextBlock:
    """Wrap the text at the largest size in the range `sizes` that fits or, if none does, at the
    smallest.
    """
    min_size, max_size = sizes

    def find_largest_fit(hyphenate: bool) -> TextBlock | None:
        if (block := wrap_lines(shaped_text, max_size, width, leading, hyphenate)).fits_within(
            width, height, max_lines
        ):
            return block
        best_block, low, high = None, -1, int((max_size - min_size) / SIZE_STEP)
        while low < high:
            middle = (low + high + 1) // 2
            block = wrap_lines(
                shaped_text, min_size + middle * SIZE_STEP, width, leading, hyphenate
            )
            if block.fits_within(width, height, max_lines):
                best_block, low = block, middle
            else:
                high = middle - 1
        return best_block

    unhyphenated = find_largest_fit(False)
    if unhyphenated and unhyphenated.size >= _HYPHENATION_THRESHOLD * max_size:
        return unhyphenated
    hyphenated = find_largest_fit(True)
    if unhyphenated and hyphenated:
        required_size = (
            unhyphenated.size + SIZE_STEP
            if unhyphenated.size < _MIN_READABLE_SIZE
            else unhyphenated.size * _MIN_HYPHENATION_GAIN
        )
        return hyphenated if hyphenated.size >= required_size else unhyphenated
    if best_block := unhyphenated or hyphenated:
        return best_block
    block = wrap_lines(split_wide_words(shaped_text, width / min_size), min_size, width, leading)
    if len(block.lines) == 1:  # a tall script's marks may overflow a box sized for one Latin line
        return block._replace(lines=[block.lines[0]._replace(baseline=ASCENT)], descent=DESCENT)
    return block


def balance_lines(shaped_text: ShapedText, block: TextBlock, leading: float) -> TextBlock:
    """Rewrap `block` into as many lines of more even width, so that no word is alone on the last
    line.
    """
    if block.is_hyphenated or len(block.lines) == sum(
        bool(p.words) for p in shaped_text.paragraphs
    ):
        return block
    low_width, high_width = block.width / 2, block.width
    for _ in range(5):
        middle = (low_width + high_width) / 2
        candidate = wrap_lines(shaped_text, block.size, middle, leading)
        if len(candidate.lines) == len(block.lines):
            block, high_width = candidate, middle
        else:
            low_width = middle
    return block


def join_paragraphs(shaped_text: ShapedText) -> ShapedText:
    """Replace each line break with a space, for measurement."""
    spaces = (word.space for paragraph in shaped_text.paragraphs for word in paragraph.words)
    space = next(filter(None, spaces), None)
    words = tuple(
        word if index else word._replace(space=space)
        for paragraph in shaped_text.paragraphs
        for index, word in enumerate(paragraph.words)
    )
    return shaped_text._replace(paragraphs=(Paragraph(words),))


def split_wide_words(shaped_text: ShapedText, max_width: float) -> ShapedText:
    """As a last resort, let words wider than `max_width` ems break between any two graphemes."""

    def split_word(word: Word) -> Iterator[Word]:
        space = word.space
        for fragment in word.fragments:
            edges = pairwise(accumulate(map(len, split_graphemes(fragment.text)), initial=0))
            for grapheme in (
                (fragment.slice_text(*span) for span in edges) if fragment.glyph_run else [fragment]
            ):
                yield Word((grapheme,), grapheme.width, space)
                space = None

    def split_paragraph(paragraph: Paragraph) -> Paragraph:
        parts = (split_word(word) if word.width > max_width else [word] for word in paragraph.words)
        return paragraph._replace(words=tuple(word for part in parts for word in part))

    return shaped_text._replace(paragraphs=tuple(map(split_paragraph, shaped_text.paragraphs)))
