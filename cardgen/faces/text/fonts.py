"""Project and bundled fonts, as fallback chains that select a typeface for each character."""

from copy import copy
from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

lazy from fontTools.unicodedata import script

from cardgen.catalog.model import Font, Project
from cardgen.core.diagnostics import Diagnostic, InputError, SourceLocation, describe_unknown
from cardgen.faces.artwork.custom_icons import IconLibrary
from cardgen.faces.file_checks import compute_fingerprint, get_file_error
from cardgen.faces.text import breaks, characters
from cardgen.faces.text.characters import LAYOUT_CONTROLS, SHAPING_CONTROLS
from cardgen.faces.text.shaping import GlyphRun, ShapingOptions, shape_run
from cardgen.faces.text.typefaces import BUNDLED_TYPEFACES, SYMBOL_TYPEFACE, Typeface, load_font

MAX_FONT_BYTES = 150_000_000
CONTEXT_LENGTH = 5  # characters on each side, which is all that HarfBuzz reads
_STYLES = ("regular", "bold", "italic", "bold-italic")
_ALWAYS_BOLD = ("bold", "bold-italic", "title", "heavy")
# They differ only in forbidding a break.
_NON_BREAKING_TO_PLAIN = str.maketrans("\u00a0\u2011", " -")
_NO_SCRIPT = ("Zyyy", "Zinh", "Zzzz")

FontFamilies = tuple[tuple[str, tuple[Typeface, ...]], ...]  # each in the order of _STYLES


class TextFragment(NamedTuple):
    """Characters that are shaped together or, if `typeface` is None, the name of an icon."""

    typeface: Typeface | None
    text: str
    width: float  # ems
    glyph_run: GlyphRun | None = None
    rank: int = 0  # visual index of its first character, in bidirectional text
    # Set on the remainder of a hyphenated word.
    remaining_hyphen_points: tuple[int, ...] | None = None

    def get_hyphen_points(self, language: str) -> tuple[int, ...]:
        if self.remaining_hyphen_points is not None:
            return self.remaining_hyphen_points
        has_hyphen_glyph = self.typeface and load_font(self.typeface).get_glyph_id("-")
        return breaks.find_hyphen_points(self.text, language) if has_hyphen_glyph else ()

    def get_remainder(self, start: int, language: str) -> TextFragment:
        """Return the fragment after a hyphen at `start`.

        It keeps the hyphenation points of the whole word.
        """
        points = tuple(point - start for point in self.get_hyphen_points(language) if point > start)
        return self.slice_text(start, len(self.text))._replace(remaining_hyphen_points=points)

    def slice_text(self, start: int, end: int, suffix: str = "") -> TextFragment:
        """Shape `text[start:end] + suffix`, with the adjacent characters as joining context."""
        assert self.typeface and self.glyph_run
        options, text = self.glyph_run.options, self.text[start:end] + suffix
        if characters.JOINING_SCRIPTS.search(text):
            before = options.pre_context + self.text[max(0, start - CONTEXT_LENGTH) : start]
            after = self.text[end : end + CONTEXT_LENGTH] + options.post_context
            options = options._replace(
                pre_context=before[-CONTEXT_LENGTH:], post_context=after[:CONTEXT_LENGTH]
            )
        glyph_run = shape_run(self.typeface, text, options)
        rank = self.rank - start if options.rtl else self.rank + start
        return TextFragment(self.typeface, text, glyph_run.width, glyph_run, rank)


class UnprintableError(Exception):
    """Text cannot be typeset. Each argument is an error message."""


class FallbackChain:
    """Typefaces to try in order, for text in one font and style."""

    def __init__(self, typefaces: list[Typeface]) -> None:
        faces = list(dict.fromkeys(typefaces))
        # An emoji font also has digits and hearts, but is preferred only for emoji presentation.
        self._for_text = sorted(
            faces, key=lambda f: f.has_colour and not load_font(f).get_glyph_id("A")
        )
        self._for_emoji = sorted(faces, key=lambda face: not face.has_colour)
        self._typeface_cache: dict[str, Typeface | None] = {}
        self._fragment_cache: dict[tuple[str, ShapingOptions], tuple[TextFragment, ...]] = {}

    def shape_fragments(self, text: str, options: ShapingOptions) -> tuple[TextFragment, ...]:
        """Shape `text`, which must have no missing characters, split at each change of typeface or
        script.
        """
        if (text, options) not in self._fragment_cache:
            fragments, start = [], 0
            display_text = text.translate(_NON_BREAKING_TO_PLAIN)
            for face, run in self._split_runs(display_text):
                end, run_options = start + len(run), options
                if len(run) < len(text) and characters.JOINING_SCRIPTS.search(run):
                    before, after = (
                        options.pre_context + text[:start],
                        text[end:] + options.post_context,
                    )
                    run_options = options._replace(
                        pre_context=before[-CONTEXT_LENGTH:], post_context=after[:CONTEXT_LENGTH]
                    )
                glyph_run = shape_run(face, run, run_options)
                fragments.append(TextFragment(face, run, glyph_run.width, glyph_run))
                start = end
            self._fragment_cache[text, options] = tuple(fragments)
        return self._fragment_cache[text, options]

    def find_missing_characters(self, text: str) -> list[str]:
        """The characters that no typeface has, each with any marks that make it an emoji."""
        clusters = dict.fromkeys(text if text.isascii() else self.split_clusters(text))
        return [cluster for cluster in clusters if not self.choose_typeface(cluster)]

    def split_clusters(self, text: str) -> list[str]:
        """Split `text` into graphemes, and a non-emoji grapheme into characters if no single
        typeface covers it.
        """
        return [
            cluster
            for grapheme in characters.split_graphemes(text)
            for cluster in (
                [grapheme]
                if self.choose_typeface(grapheme) or characters.is_emoji(grapheme)
                else grapheme
            )
        ]

    def _split_runs(self, text: str) -> list[tuple[Typeface, str]]:
        runs: list[tuple[Typeface, str]] = []
        for cluster in self.split_clusters(text):
            face = (
                runs[-1][0]
                if runs and not _strip_controls(cluster)
                else self.choose_typeface(cluster)
            )
            assert face
            if runs and runs[-1][0] is face:
                cluster = runs.pop()[1] + cluster
            runs.append((face, cluster))
        return [(face, part) for face, run in runs for part in _split_by_script(run)]

    def choose_typeface(self, cluster: str) -> Typeface | None:
        if cluster not in self._typeface_cache:
            required_characters = _strip_controls(cluster).translate(_NON_BREAKING_TO_PLAIN)
            faces = self._for_emoji if characters.is_emoji(cluster) else self._for_text
            candidates = (
                face
                for face in faces
                if all(map(load_font(face).get_glyph_id, required_characters))
            )
            self._typeface_cache[cluster] = next(candidates, None)
        return self._typeface_cache[cluster]


def _strip_controls(cluster: str) -> str:
    return (
        cluster if cluster.isascii() else SHAPING_CONTROLS.sub("", LAYOUT_CONTROLS.sub("", cluster))
    )


def _split_by_script(text: str) -> list[str]:
    """HarfBuzz shapes one script at a time. Digits and marks join the adjacent script."""
    if not characters.TALL_SCRIPTS.search(text):
        return [text]
    script_codes = [code if code not in _NO_SCRIPT else "" for code in map(script, text)]
    current = next(filter(None, script_codes), "")
    scripts = iter([current := code or current for code in script_codes])
    return ["".join(run) for _, run in groupby(text, lambda _: next(scripts))]


class FontLibrary:
    """Every font that a project's frames can name, and the icons that can appear inline in text."""

    def __init__(self, families: FontFamilies, options: ShapingOptions) -> None:
        self.icons = IconLibrary()
        self.shaping_options = options  # for the project's language
        self.families = dict(families)
        self._chains: dict[tuple[str, bool, bool], FallbackChain] = {}

    def with_icons(self, icons: IconLibrary) -> FontLibrary:
        library = copy(self)
        library.icons = icons
        return library

    def get_chain(self, font: str, bold: bool = False, italic: bool = False) -> FallbackChain:
        key = (font, bold, italic)
        if key not in self._chains:
            self._chains[key] = FallbackChain(self._list_typefaces(font, bold, italic))
        return self._chains[key]

    def _list_typefaces(self, font: str, bold: bool, italic: bool) -> list[Typeface]:
        style = (bold or font in _ALWAYS_BOLD) + 2 * (italic or font.endswith("italic"))
        body_typeface = BUNDLED_TYPEFACES[_STYLES[style]]
        if font in self.families:
            preferred = self.families[font][style]
        elif font in _STYLES:
            preferred = body_typeface
        elif font in BUNDLED_TYPEFACES:
            preferred = replace(
                BUNDLED_TYPEFACES[font], slanted=italic, thickened=bold and font == "narrow"
            )
        else:
            raise UnprintableError(
                describe_unknown("font", font, {*BUNDLED_TYPEFACES, *self.families})
            )
        project_typefaces = [family[style] for family in self.families.values()]
        return [
            preferred,
            body_typeface,
            *project_typefaces,
            BUNDLED_TYPEFACES["regular"],
            SYMBOL_TYPEFACE,
        ]


def load_font_library(project: Project | None) -> FontLibrary:
    """The project's fonts. Raises InputError for each file that cannot be used."""
    if not project:
        return _create_font_library((), ShapingOptions("en"), None)
    families = []
    errors: list[Diagnostic] = []
    for font in project.fonts:
        try:
            families.append((font.id, _load_family(font, project.directory)))
        except InputError as error:
            errors += error.diagnostics
    if errors:
        raise InputError(errors)
    options = ShapingOptions(project.language.code, rtl=project.language.is_rtl)
    return _create_font_library(tuple(families), options, project.directory if families else None)


@lru_cache(maxsize=8)
def _create_font_library(
    families: FontFamilies, options: ShapingOptions, _directory: Path | None
) -> FontLibrary:
    return FontLibrary(families, options)


def _load_family(font: Font, directory: Path) -> tuple[Typeface, ...]:
    def load_typeface(file: Path) -> Typeface:
        error_message = get_file_error(file, directory, MAX_FONT_BYTES)
        if not error_message:
            loaded = Typeface(compute_fingerprint(file), file)
            try:
                return replace(loaded, has_colour=load_font(loaded).has_colour)
            except ValueError as error:
                error_message = f"it cannot be used as a TrueType or OpenType font ({error})"
        raise InputError(Diagnostic(error_message, SourceLocation(file), f"font '{font.id}'"))

    def derive_bold(base: Typeface) -> Typeface:
        if load_font(base).has_weight_axis:
            return replace(base, weight=700)
        return replace(base, thickened=True)

    regular = load_typeface(font.regular)
    bold = load_typeface(font.bold) if font.bold else derive_bold(regular)
    italic = load_typeface(font.italic) if font.italic else replace(regular, slanted=True)
    if font.bold_italic:
        return regular, bold, italic, load_typeface(font.bold_italic)
    return (
        regular,
        bold,
        italic,
        derive_bold(italic) if font.italic else replace(bold, slanted=True),
    )
