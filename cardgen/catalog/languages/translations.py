"""An edition file: the translation of each project text, and whether it is up to date."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal, NamedTuple

from cardgen.catalog.files.nodes import YamlList, YamlMap, YamlNode
from cardgen.catalog.files.yaml_reader import read_yaml
from cardgen.core import limits
from cardgen.core.diagnostics import Diagnostic, SourceLocation, describe_unknown
from cardgen.core.formatting import format_list
from cardgen.core.sanitize.comments import strip_comments
from cardgen.spreadsheets.emphasis import strip_tags

TextPath = tuple[str | int, ...]  # the keys that lead to a text
TranslationState = Literal["done", "missing", "outdated"]

DIGESTS_KEY = "translated_from"
_BRACES = re.compile(r"(?<!\\)\{ *([^{}\s][^{}]*?) *\}")
_JINJA = re.compile(r"(?s)\{\{.*?\}\}|\{%.*?%\}")
_JINJA_VALUE = re.compile(r"\b(?:rules|deck)\.\w+|\bcard\([^()]*\)\.(?!name\b)\w+|match_target")
_MARKUP = re.compile(r"\[\[[^|\]]*\]\]|\{[^{}]*\}")


class TranslatedText(NamedTuple):
    """One of the project's texts, in one edition."""

    text_path: TextPath
    original: str
    translation: str  # possibly outdated
    location: SourceLocation | None  # of the translation
    state: TranslationState
    is_from_spreadsheet: bool = False

    @property
    def name(self) -> str:
        return format_text_path(self.text_path)


def format_text_path(text_path: TextPath) -> str:
    return ".".join(str(key + 1 if isinstance(key, int) else key) for key in text_path)


def compute_text_digest(text: str) -> str:
    """Bold or italic added in a spreadsheet does not outdate a translation."""
    return hashlib.sha256(" ".join(strip_tags(text).split()).encode()).hexdigest()[:6]


def has_translatable_text(text: str) -> bool:
    return any(letter.isalpha() for letter in _MARKUP.sub("", text))


class Translations:
    def __init__(self, file: Path, diagnostics: list[Diagnostic]) -> None:
        self.file, self._diagnostics = file, diagnostics
        data = (read_yaml(file, diagnostics) if file.is_file() else None) or YamlMap(file)
        if (raw_version := str(data.get("format", ""))).isdecimal() and int(
            raw_version[:9]
        ) > limits.FORMAT_VERSION:
            diagnostics.append(
                data.create_diagnostic(
                    f"this file has format {raw_version}; upgrade cardgen", "format"
                )
            )
        digests = data.get(DIGESTS_KEY)
        self.digests = {k: str(v) for k, v in digests.items()} if isinstance(digests, dict) else {}
        self.file_entries = {
            w: entry for w, entry in _iter_leaves(data, ()) if w[0] not in ("format", DIGESTS_KEY)
        }
        # The texts requested so far, in request order.
        self.texts: dict[TextPath, TranslatedText] = {}
        self._known_paths: set[TextPath] = set()

    def __call__(
        self,
        text_path: TextPath,
        original: str,
        *,
        is_required: bool = True,
        cell: tuple[str, SourceLocation] | None = None,
    ) -> str:
        """The translation, or else `original`. `cell` is a translation from a spreadsheet."""
        self._known_paths.update(text_path[:length] for length in range(1, len(text_path) + 1))
        translation, location = self.file_entries.get(text_path) or cell or ("", None)
        is_from_spreadsheet = text_path not in self.file_entries and bool(cell)
        if not translation and not (is_required and has_translatable_text(original)):
            return original
        state = self._get_state(text_path, original, translation)
        text = self.texts[text_path] = TranslatedText(
            text_path, original, translation, location, state, is_from_spreadsheet
        )
        if state == "done" and (error := _find_translation_error(text)):
            self._diagnostics.append(Diagnostic(f"{text.name}: {error}", location))
            return original
        translation_digest = translation if state == "done" else original
        # A chapter's comments are removed when it is rendered, which keeps its line numbers.
        is_chapter_body = (text_path[0], text_path[-1]) == ("chapters", "text")
        return (
            translation_digest
            if is_chapter_body
            else strip_comments(translation_digest, markdown=True)
        )

    def translate_synonyms(self, text_path: TextPath, synonyms: tuple[str, ...]) -> tuple[str, ...]:
        """Languages differ in their number of synonyms, so the list is translated as one text."""
        return tuple(filter(None, map(str.strip, self(text_path, ", ".join(synonyms)).split(","))))

    def _get_state(self, text_path: TextPath, original: str, translation: str) -> TranslationState:
        """A translation that was edited after its original changed is up to date."""
        if not translation:
            return "missing"
        source_digest, _, translation_digest = self.digests.get(
            format_text_path(text_path), compute_text_digest(original)
        ).partition("/")
        return (
            "done"
            if source_digest == compute_text_digest(original)
            or translation_digest not in ("", compute_text_digest(translation))
            else "outdated"
        )

    def get_location(self, text_path: TextPath) -> SourceLocation | None:
        text = self.texts.get(text_path)
        return text.location if text and text.state == "done" else None

    def validate_unused_keys(self) -> Iterator[Diagnostic]:
        """Report translations with no source text: misspelt keys, or those of a removed card."""
        first_locations: dict[TextPath, SourceLocation] = {}
        for text_path, (_, location) in self.file_entries.items():
            lengths = range(1, len(text_path) + 1)
            if unknown_path := next(
                (text_path[:n] for n in lengths if text_path[:n] not in self._known_paths), None
            ):
                first_locations.setdefault(unknown_path, location)
            elif text_path not in self.texts:
                yield Diagnostic(
                    f"{format_text_path(text_path)} needs keys under it, such as 'name:'", location
                )
        for (*parent_path, key), location in first_locations.items():
            sibling_keys = [
                format_text_path(w[-1:]) for w in self._known_paths if w[:-1] == tuple(parent_path)
            ]
            error = (
                describe_unknown("key", format_text_path((key,)), sorted(sibling_keys))
                if sibling_keys
                else "expected text here"
            )
            message = f"{format_text_path((*parent_path, key))} translates nothing: {error}"
            yield Diagnostic(message, location, level="warning")

    def count_states(self) -> Counter[str]:
        return Counter(text.state for text in self.texts.values())


def _iter_leaves(
    node: YamlNode, parent_path: TextPath
) -> Iterator[tuple[TextPath, tuple[str, SourceLocation]]]:
    values: Any = node
    for key in range(len(node)) if isinstance(node, YamlList) else values:
        value, text_path = values[key], (*parent_path, key)
        if isinstance(value, YamlNode):
            yield from _iter_leaves(value, text_path)
        elif value and value.strip():
            # A single note needs no list, as in a pack.
            yield (
                (*text_path, 0) if key in ("notes", "setup") else text_path,
                (value, node.get_location(key)),
            )


def _find_translation_error(text: TranslatedText) -> str:
    if text.text_path[0] == "chapters":
        original_names, translated_names = (
            _find_jinja_values(version) for version in (text.original, text.translation)
        )
        # Jinja itself rejects undefined names.
        missing, unexpected = original_names - translated_names, set[str]()
    elif text.text_path[0] in ("cards", "classes"):
        original_names, translated_names = (
            _find_placeholders(version) for version in (text.original, text.translation)
        )
        # If omitted, the colour is prepended to the name.
        optional = {"{colour}"} if text.text_path[-1] == "name" else set()
        missing, unexpected = (
            original_names - translated_names - optional,
            translated_names - original_names - optional,
        )
    else:
        return ""
    if unexpected:
        available_text = (
            f"it has {format_list(sorted(original_names))}" if original_names else "it has none"
        )
        return f"the original has no {format_list(sorted(unexpected), 'or')}; {available_text}"
    if missing:
        return (
            f"the translation omits {format_list(sorted(missing))}; include it unchanged, so that "
            "its value is substituted"
        )
    return ""


def _find_placeholders(text: str) -> set[str]:
    return {f"{{{name.replace('color', 'colour')}}}" for name in _BRACES.findall(text)}


def _find_jinja_values(text: str) -> set[str]:
    code = " ".join(_JINJA.findall(text)).replace('"', "'")
    return set(_JINJA_VALUE.findall(code))
