"""A site contains every edition that has been built into it: one at its root, the rest in
subdirectories.
"""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from cardgen.catalog.model import Project
from cardgen.core.artifacts import ArtifactGroup, list_owned_files, write_files
from cardgen.core.artifacts.artifact_index import read_artifact_index
from cardgen.core.artifacts.removal import remove_empty_parents, remove_groups
from cardgen.core.diagnostics import Diagnostic, SourceLocation
from cardgen.core.language_codes import get_native_name
from cardgen.site.pages.views import EditionView

ARTIFACT_GROUP = "site"
EDITIONS_FILE = "editions.json"


def load_site_editions(
    project: Project, directory: Path, load: Callable[[str], Project], is_default_directory: bool
) -> list[Project]:
    """The root edition comes first.

    It is the project's source language, which the default directory always includes.
    """
    source_code = (project.source or project).language.code
    retained_codes = [
        code
        for code in _read_edition_codes(directory, source_code)
        if code in (source_code, *project.editions)
    ]
    retained_codes += [source_code] * is_default_directory
    codes = sorted(
        dict.fromkeys((*retained_codes, project.language.code)),
        key=lambda code: code != source_code,
    )
    return [project if code == project.language.code else load(code) for code in codes]


def report_dropped_editions(project: Project, directory: Path) -> list[Diagnostic]:
    """A note for each edition that the site in `directory` has and the project no longer
    translates.
    """
    source_code = (project.source or project).language.code
    message = "the site no longer has its '{}' edition, as the project has no such translation"
    return [
        Diagnostic(message.format(code), SourceLocation(directory), level="note")
        for code in _read_edition_codes(directory, source_code)[1:]
        if code not in (source_code, project.language.code, *project.editions)
    ]


def _read_edition_codes(directory: Path, source_code: str) -> list[str]:
    if list_owned_files(directory, EDITIONS_FILE):
        with suppress(OSError, ValueError, TypeError):
            return [
                code
                for code in json.loads((directory / EDITIONS_FILE).read_bytes())
                if _is_language_code(code)
            ]
    return [source_code] if list_owned_files(directory, ARTIFACT_GROUP) else []


def _is_language_code(code: object) -> bool:
    return isinstance(code, str) and code.replace("-", "").isalnum()


def build_edition_views(codes: Sequence[str], current_code: str) -> tuple[EditionView, ...]:
    root_prefix = "../" * (current_code != codes[0])
    paths = {code: root_prefix + f"{code}/" * (code != codes[0]) for code in codes}
    return tuple(EditionView(code, get_native_name(code), path) for code, path in paths.items())


def write_site(
    directory: Path, editions: Sequence[Project], sites: Sequence[ArtifactGroup]
) -> list[Path]:
    """Returns the directory of each edition."""
    codes = [project.language.code for project in editions]
    source_code = (editions[0].source or editions[0]).language.code
    for removed_code in set(_read_edition_codes(directory, source_code)[1:]) - set(codes[1:]):
        remove_groups(directory / removed_code, lambda group, _names: group == ARTIFACT_GROUP)
    directories = [directory, *(directory / code for code in codes[1:])]
    record = {} if codes == [source_code] else {EDITIONS_FILE: json.dumps(codes).encode()}
    is_recorded = bool(record or list_owned_files(directory, EDITIONS_FILE))
    for edition_directory, site in zip(directories, sites, strict=True):
        stale_names = [
            name
            for name in read_artifact_index(edition_directory).get(ARTIFACT_GROUP, ())
            if name not in site.files
        ]
        write_files(
            edition_directory,
            site,
            *(
                [ArtifactGroup(EDITIONS_FILE, record)]
                * (edition_directory == directory and is_recorded)
            ),
        )
        remove_empty_parents(edition_directory, stale_names)
    return directories
