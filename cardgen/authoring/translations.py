"""Writes or updates an edition's file, and the phrase catalogue of a language that
cardgen lacks.
"""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import polib
import yaml

from cardgen.catalog.files.discovery import DATA_DIRECTORY, find_project
from cardgen.catalog.languages import catalogues
from cardgen.catalog.languages.editions import build_edition
from cardgen.catalog.languages.translations import (
    DIGESTS_KEY,
    TextPath,
    TranslatedText,
    Translations,
    compute_text_digest,
    format_text_path,
)
from cardgen.catalog.loader import parse_language_option
from cardgen.catalog.project import build_project
from cardgen.catalog.sources import read_sources
from cardgen.core import bundled, limits
from cardgen.core.diagnostics import Diagnostic, InputError, raise_on_errors
from cardgen.core.language_codes import get_default_plural_rule
from cardgen.core.text_files import read_text
from cardgen_engine.kernel.language import Language, compile_plural_rule

_GENERATED_PREFIX = "#|"  # comments with this prefix are regenerated each time
_FILE_HEADER = """\
Type each translation under its original. Keep {placeholders}, {{ values }} and [[kind:id]] as
they are; [[kind:id|other words]] shows other words. `cardgen translate` renews this file, and
keeps all but the comments that begin like this one."""
_PLAIN_SCALAR = re.compile(r"[^\W\d][\w .,!?'()-]*(?<! )|\d+")
_YAML_KEYWORDS = ("null", "true", "false", "yes", "no", "on", "off")


@dataclass(frozen=True)
class EditionUpdate:
    code: str
    files: dict[Path, str]
    texts: tuple[TranslatedText, ...]
    missing_phrase_count: int
    diagnostics: tuple[Diagnostic, ...]


def update_edition(directory: Path | None, language: str, accept: bool) -> EditionUpdate:
    """With `accept`, outdated translations are marked as up to date."""
    code, diagnostics = parse_language_option(language), list[Diagnostic]()
    project_directory = find_project(directory, diagnostics)
    if (
        project_directory == bundled.PROJECT
        and directory is None
        and Path.cwd() != project_directory
    ):
        raise InputError(
            "there is no project here; for the bundled game, start with `cardgen init`"
        )
    sources = read_sources(project_directory, diagnostics)
    project = build_project(sources, diagnostics)
    raise_on_errors(project.diagnostics)
    files, texts, warnings = {}, tuple[TranslatedText, ...](), list[Diagnostic]()
    if code != project.language.code:
        project, translations = build_edition(sources, project, code, is_new=True)
        raise_on_errors(project.diagnostics)
        warnings += translations.validate_unused_keys()
        files[translations.file] = _render_edition(translations, accept)
        texts = tuple(translations.texts.values())
    if missing := catalogues.find_untranslated_phrases(project.language):
        default_file = (
            project_directory / DATA_DIRECTORY / catalogues.LANGUAGES_DIRECTORY / f"{code}.po"
        )
        file = catalogues.find_language_files(project_directory, ".po", []).get(code, default_file)
        files[file] = _render_catalogue(file, project.language)
    return EditionUpdate(code, files, texts, len(missing), tuple(warnings))


def _render_catalogue(file: Path, language: Language) -> str:
    existing = catalogues.read_catalogue(file, []) if file.is_file() else None
    catalogue = polib.POFile(wrapwidth=100) if existing is None else existing
    forms, rule = get_default_plural_rule(language.code)
    if existing:  # a header that is added must not change how the existing forms are selected
        rule = language.plural
        forms = max(map(compile_plural_rule(rule), range(1000))) + 1
    catalogue.metadata = {
        "Content-Type": "text/plain; charset=UTF-8",
        "Language": language.code,
        "Plural-Forms": f"nplurals={forms}; plural={rule};",
    } | {key: value for key, value in catalogue.metadata.items() if value}
    forms = int(re.findall(r"\d", catalogue.metadata["Plural-Forms"])[0])
    existing_keys = set(map(catalogues.get_phrase_key, catalogue))
    for entry in catalogues.find_untranslated_phrases(language):
        if catalogues.get_phrase_key(entry) not in existing_keys:
            plural = dict.fromkeys(range(forms), "") if entry.msgid_plural else {}
            attributes = {
                key: getattr(entry, key) for key in ("msgctxt", "msgid", "msgid_plural", "comment")
            }
            catalogue.append(polib.POEntry(**attributes, msgstr_plural=plural))
    return str(catalogue)


def _render_edition(translations: Translations, accept: bool) -> str:
    texts = {
        key_path: text
        for key_path, text in translations.texts.items()
        if not text.is_from_spreadsheet
    }
    values = dict.fromkeys(texts, "") | {
        w: typed for w, (typed, _) in translations.file_entries.items()
    }
    comments = _collect_user_comments(translations)
    for key_path, text in texts.items():
        generated = [
            f"{_GENERATED_PREFIX} {line}".rstrip() for line in text.original.strip("\n").split("\n")
        ]
        if text.state == "outdated" and not accept:
            generated.insert(
                0,
                f"{_GENERATED_PREFIX} OUT OF DATE. Edit it, or use --accept. The original is now:",
            )
        comments[key_path] = comments.get(key_path, []) + generated
    header = [
        *comments.pop((), []),
        *(f"{_GENERATED_PREFIX} {line}" for line in _FILE_HEADER.split("\n")),
    ]
    stamps = {
        t.name: _format_source_digest(t, translations, accept) for t in translations.texts.values()
    }
    lines = [
        *header,
        f"format: {limits.FORMAT_VERSION}",
        *_iter_yaml_lines(_build_tree(values), (), comments),
    ]
    lines += [
        "",
        f"{_GENERATED_PREFIX} By these, a change to an original is noticed.",
        f"{DIGESTS_KEY}:",
    ]
    lines += (f"  {_format_scalar(name)}: {value}" for name, value in stamps.items())
    return "\n".join(lines) + "\n"


def _format_source_digest(text: TranslatedText, translations: Translations, accept: bool) -> str:
    source = compute_text_digest(text.original)
    if text.state == "outdated" and not accept:
        source = translations.digests[text.name].partition("/")[0]
    return json.dumps(
        f"{source}/{compute_text_digest(text.translation)}" if text.translation else source
    )


def _collect_user_comments(translations: Translations) -> dict[TextPath, list[str]]:
    """By the key path of the text that each is beside or above.

    Other comments go to the top of the file.
    """
    text = (read_text(translations.file, []) if translations.file.is_file() else "") or ""
    masked = list(text)
    for token in (scanned for scanned in yaml.scan(text) if isinstance(scanned, yaml.ScalarToken)):
        assert token.start_mark and token.end_mark  # the scanner always sets both
        start, end = token.start_mark.index, token.end_mark.index
        start = text.find("\n", start) if token.style in ("|", ">") else start
        masked[start:end] = re.sub("[^\n]", " ", text[start:end])
    starts = sorted(
        (location.line or 0, format_text_path(w), w)
        for w, (_, location) in translations.file_entries.items()
    )
    first_key = next((n for n, line in enumerate(text.split("\n")) if line[:1].isalpha()), 0)
    comments: dict[TextPath, list[str]] = {}
    for number, line in enumerate("".join(masked).split("\n"), 1):
        _, mark, comment_text = line.partition("#")
        if mark and not (mark + comment_text).startswith(_GENERATED_PREFIX):
            key_path = next((w for start, _, w in starts if start >= number > first_key), ())
            comments.setdefault(key_path, []).append((mark + comment_text).rstrip())
    return comments


def _build_tree(values: Mapping[TextPath, str]) -> dict[Any, Any]:
    tree: dict[Any, Any] = {}
    for (*parent_path, last), value in values.items():
        node = tree
        for key in parent_path:
            if not isinstance(node := node.setdefault(key, {}), dict):
                raise InputError(
                    f"{format_text_path((*parent_path, last))} must be a text, with no keys under "
                    "it"
                )
        node[last] = value
    return tree


def _iter_yaml_lines(
    tree: dict[Any, Any], parent_path: TextPath, comments: Mapping[TextPath, list[str]]
) -> Iterator[str]:
    indent = "  " * len(parent_path)
    is_list = all(isinstance(key, int) for key in tree)
    for key in range(max(tree, default=-1) + 1) if is_list else tree:
        value, prefix = (
            tree.get(key, ""),
            indent + ("-" if is_list else f"{_format_scalar(str(key))}:"),
        )
        yield from [""] * (not parent_path)
        yield from (indent + comment for comment in comments.get((*parent_path, key), ()))
        if isinstance(value, dict):
            yield prefix
            yield from _iter_yaml_lines(value, (*parent_path, key), comments)
        elif "\n" in value.strip("\n") and value[0] not in " \n":
            yield f"{prefix} |" + "-" * (not value.endswith("\n"))
            yield from (f"{indent}  {line}" * bool(line) for line in value.strip("\n").split("\n"))
        else:
            yield f"{prefix} {_format_scalar(value)}"


def _format_scalar(text: str) -> str:
    is_plain = _PLAIN_SCALAR.fullmatch(text) and text.lower() not in _YAML_KEYWORDS
    return text if is_plain else json.dumps(text, ensure_ascii=False)
