"""Load a language's gettext catalogues: the bundled one, overridden by the project's."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

import polib

from cardgen.catalog.files.discovery import DATA_DIRECTORY, YAML_EXTENSIONS, find_data_files
from cardgen.catalog.languages.po_syntax import find_syntax_errors
from cardgen.core import bundled
from cardgen.core.diagnostics import Diagnostic, SourceLocation
from cardgen.core.formatting import format_count, format_list
from cardgen.core.language_codes import (
    ENGLISH_CODE,
    get_default_plural_rule,
    get_fallback_chain,
    is_rtl,
    parse_language_code,
)
from cardgen.core.text_files import read_text
from cardgen_engine.kernel.language import (
    PLACEHOLDER_PATTERN,
    Language,
    Message,
    compile_plural_rule,
)

LANGUAGES_DIRECTORY = "languages"
BUNDLED_CATALOGUES = bundled.TEMPLATES / "languages"
TEMPLATE_CATALOGUE = BUNDLED_CATALOGUES / "en.po"  # every phrase, with empty translations

PhraseTable = dict[str, tuple[str, ...]]

_PLURAL_FORMS = re.compile(r"\s*nplurals\s*=\s*([1-9])\s*;\s*plural\s*=\s*(.+?)\s*;?\s*")


def find_language_files(
    directory: Path, extension: str, diagnostics: list[Diagnostic]
) -> dict[str, Path]:
    """The project's catalogues (.po) or editions (.yaml), by language."""
    files: dict[str, Path] = {}
    extensions = YAML_EXTENSIONS if extension in YAML_EXTENSIONS else (extension,)
    for name, path in find_data_files(
        directory, LANGUAGES_DIRECTORY, diagnostics, extensions
    ).items():
        try:
            if (first := files.setdefault(parse_language_code(name), path)) != path:
                raise ValueError(f"{first.name} is for the same language; keep one")
        except ValueError as error:
            diagnostics.append(
                Diagnostic(f"this is not read: {error}", SourceLocation(path), level="warning")
            )
    return files


def has_bundled_catalogue(code: str) -> bool:
    return (BUNDLED_CATALOGUES / f"{get_fallback_chain(code)[0]}.po").is_file()


def read_language(code: str, directory: Path | None, diagnostics: list[Diagnostic]) -> Language:
    project_files = find_language_files(directory, ".po", diagnostics) if directory else {}
    phrases: PhraseTable = {}
    plurals = get_default_plural_rule(code)
    bundled_files = [
        BUNDLED_CATALOGUES / f"{tag}.po" for tag in get_fallback_chain(code) if tag != ENGLISH_CODE
    ]
    for file in (file for file in bundled_files if file.is_file()):
        phrases |= _load_bundled_phrases(file)
    is_rule_declared = has_bundled_catalogue(code)
    for file in (project_files[tag] for tag in get_fallback_chain(code) if tag in project_files):
        if (catalogue := read_catalogue(file, diagnostics)) is not None:
            if declared_plurals := _parse_plural_forms(catalogue, file, diagnostics):
                plurals, is_rule_declared = declared_plurals, True
            if not is_rule_declared:
                plurals = _infer_plural_rule(catalogue, file, plurals, diagnostics)
            phrases |= _collect_valid_phrases(catalogue, file, plurals[0], diagnostics)
    return Language(code, is_rtl(code), plurals[1], phrases)


def find_untranslated_phrases(language: Language) -> list[polib.POEntry]:
    """The phrases that would fall back to English."""
    if get_fallback_chain(language.code)[0] == ENGLISH_CODE:
        return []
    return [entry for key, entry in load_all_phrases().items() if key not in language.phrases]


def warn_untranslated_phrases(language: Language, directory: Path) -> Iterator[Diagnostic]:
    if not has_bundled_catalogue(language.code) and (
        untranslated := find_untranslated_phrases(language)
    ):
        yield Diagnostic(
            f"{format_count(len(untranslated), 'phrase')} of the book and the site will be in "
            f"English; `cardgen translate {language.code}` lists them in this file, for you to "
            "fill in",
            SourceLocation(
                directory / DATA_DIRECTORY / LANGUAGES_DIRECTORY / f"{language.code}.po"
            ),
            level="warning",
        )


@cache
def load_all_phrases() -> dict[str, polib.POEntry]:
    return {get_phrase_key(entry): entry for entry in polib.pofile(str(TEMPLATE_CATALOGUE))}


def get_phrase_key(entry: polib.POEntry) -> str:
    return Message(entry.msgctxt or "", entry.msgid).key


def read_catalogue(file: Path, diagnostics: list[Diagnostic]) -> polib.POFile | None:
    if (text := read_text(file, diagnostics)) is None:
        return None
    if errors := list(find_syntax_errors(text)):
        diagnostics += (Diagnostic(message, SourceLocation(file, line)) for line, message in errors)
        return None
    try:
        # polib drops the last entry if the file ends with an empty comment such as "#,".
        return polib.pofile(text + "\n#\n", encoding="utf-8")
    except (OSError, ValueError) as error:
        line = re.search(r"\(line (\d+)\)", str(error))
        message = 'this is not a gettext catalogue here; write msgid "English" and msgstr "yours"'
        diagnostics.append(
            Diagnostic(message, SourceLocation(file, int(line[1]) if line else None))
        )
        return None


@cache
def _load_bundled_phrases(file: Path) -> PhraseTable:
    return {
        get_phrase_key(entry): _get_translated_forms(entry)
        for entry in polib.pofile(str(file)).translated_entries()
    }


def _get_translated_forms(entry: polib.POEntry) -> tuple[str, ...]:
    return tuple(text for _, text in sorted(entry.msgstr_plural.items())) or (entry.msgstr,)


def _parse_plural_forms(
    catalogue: polib.POFile, file: Path, diagnostics: list[Diagnostic]
) -> tuple[int, str] | None:
    if not (header := catalogue.metadata.get("Plural-Forms")):
        return None
    match = _PLURAL_FORMS.fullmatch(header)
    with suppress(ValueError, ZeroDivisionError):
        if match and all(0 <= compile_plural_rule(match[2])(n) < int(match[1]) for n in range(200)):
            return int(match[1]), match[2]
    message = "Plural-Forms cannot be read; write it as in 'nplurals=2; plural=n != 1;'"
    diagnostics.append(Diagnostic(message, SourceLocation(file)))
    return None


def _infer_plural_rule(
    catalogue: polib.POFile, file: Path, rule: tuple[int, str], diagnostics: list[Diagnostic]
) -> tuple[int, str]:
    """The rule for a catalogue with no Plural-Forms header: the language's `rule`, or gettext's
    default if only that fits the number of forms.
    """
    form_counts = {len(entry.msgstr_plural) for entry in catalogue.translated_entries()} - {0}
    if form_counts != {2} or rule[0] == 2:
        return rule
    message = (
        f"this language has {format_count(rule[0], 'plural form')} and the file gives 2, which are "
        f"used as in English; give each phrase {rule[0]}, or add the header "
        "'Plural-Forms: nplurals=2; plural=n != 1;'"
    )
    diagnostics.append(Diagnostic(message, SourceLocation(file), level="warning"))
    return get_default_plural_rule(ENGLISH_CODE)


def _collect_valid_phrases(
    catalogue: polib.POFile, file: Path, form_count: int, diagnostics: list[Diagnostic]
) -> PhraseTable:
    """Phrases unknown to cardgen are accepted: they may be for the project's templates or game."""
    phrases: PhraseTable = {}
    for entry in catalogue.translated_entries():
        if error := _find_phrase_error(entry, form_count):
            location = SourceLocation(file, entry.linenum or 1)
            diagnostics.append(Diagnostic(f"'{entry.msgid[:50]}' {error}", location))
        else:
            phrases[get_phrase_key(entry)] = _get_translated_forms(entry)
    return phrases


def _find_phrase_error(entry: polib.POEntry, form_count: int) -> str:
    texts, reference = (
        _get_translated_forms(entry),
        load_all_phrases().get(get_phrase_key(entry), entry),
    )
    if reference.msgid_plural and len(texts) != form_count:
        return f"needs {format_count(form_count, 'form')}: give msgid_plural, and msgstr[0] onwards"
    expected = set(PLACEHOLDER_PATTERN.findall(entry.msgid))
    # The singular form may omit {n}.
    used = {name for text in texts for name in PLACEHOLDER_PATTERN.findall(text)}
    if unexpected := used - expected:
        return f"has no {_format_placeholders(unexpected)}; take that out of its translation"
    if missing := expected - used:
        return f"loses {_format_placeholders(missing)} in translation; put that in, as it is"
    return ""


def _format_placeholders(names: set[str]) -> str:
    return format_list(f"{{{name}}}" for name in sorted(names))
