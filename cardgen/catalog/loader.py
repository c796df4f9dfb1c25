"""Load a project in its source language or as one of its editions."""

from dataclasses import replace
from pathlib import Path

from cardgen.catalog.files.discovery import find_project
from cardgen.catalog.languages.editions import (
    build_edition,
    find_spreadsheet_languages,
    list_edition_codes,
)
from cardgen.catalog.model import Project
from cardgen.catalog.project import build_project
from cardgen.catalog.sources import ProjectSources, read_sources
from cardgen.core.diagnostics import Diagnostic, InputError, has_errors, raise_on_errors
from cardgen.core.language_codes import parse_language_code


def load_project(directory: Path | None = None, language: str | None = None) -> Project:
    """Raises InputError with every error in game.yaml, the packs, the glossary and the chapters."""
    project = read_project(directory, language)
    raise_on_errors(project.diagnostics)
    return project


def read_project(directory: Path | None = None, language: str | None = None) -> Project:
    """The valid part of a project.

    Its `diagnostics` include the errors, and its `gaps` what they excluded.
    """
    diagnostics: list[Diagnostic] = []
    return build_localised_project(
        language, read_sources(find_project(directory, diagnostics), diagnostics), diagnostics
    )


def build_localised_project(
    language: str | None,
    sources: ProjectSources,
    diagnostics: list[Diagnostic],
    is_standalone: bool = False,
) -> Project:
    code = sources.game.language if language is None else parse_language_option(language)
    project = replace(
        build_project(sources, diagnostics, is_standalone),
        editions=list_edition_codes(sources, is_standalone),
    )
    # A spreadsheet with Name and Name (en) is not in English, although its language is undeclared.
    is_source_language = code == project.language.code and not (
        language and code in find_spreadsheet_languages(sources)
    )
    if is_source_language or has_errors(project.diagnostics):
        return project
    return build_edition(sources, project, code, is_standalone)[0]


def parse_language_option(raw_code: str) -> str:
    try:
        return parse_language_code(raw_code)
    except ValueError as error:
        raise InputError(str(error)) from None
