"""Find and remove the output of decks and editions that the project no longer has."""

import json
from collections.abc import Collection, Iterator
from pathlib import Path

from cardgen.catalog import Deck, Project, list_deck_names
from cardgen.catalog.files.discovery import YAML_EXTENSIONS
from cardgen.core.artifacts import ArtifactGroup
from cardgen.core.artifacts.artifact_index import read_artifact_index
from cardgen.core.artifacts.removal import remove_groups
from cardgen.core.diagnostics import Diagnostic, SourceLocation
from cardgen.core.formatting import format_truncated_list

BUILD_DIRECTORY = Path("build")

_MARKER_GROUP, _MARKER_NAME = "deck", ".cardgen-deck.json"
_MANIFEST_GROUP_PREFIX = "manifest-"


def make_deck_marker(project: Project, deck: Deck, directory: Path) -> ArtifactGroup:
    """Mark the default output directory of one of the project's decks, and unmark any other."""
    is_project_deck = deck.location is None or deck.location.file == project.deck_files.get(deck.id)
    if not is_project_deck or directory != BUILD_DIRECTORY / deck.id / deck.edition:
        return ArtifactGroup(_MARKER_GROUP, {})
    marker = {
        "project": _identify_project(project),
        "deck": deck.id,
        "edition": deck.edition,
        "translated": deck.edition in project.editions,  # a bundled language needs no file
    }
    return ArtifactGroup(_MARKER_GROUP, {_MARKER_NAME: json.dumps(marker).encode()})


def remove_orphans(project: Project) -> list[Diagnostic]:
    """Return a note for each directory whose generated files were removed."""
    notes = []
    for directory, reason in list(_find_orphans(project)):
        names = [
            name
            for group, files in read_artifact_index(directory).items()
            if group != _MARKER_GROUP and _is_disposable(group, files)
            for name in files
            if (directory / name).exists()
        ]
        remove_groups(directory, _is_disposable)
        removed = [name for name in names if not (directory / name).exists()]
        message = f"{reason}; removed {format_truncated_list(removed, 4) or 'no file'}"
        if remaining := sorted(path.name for path in directory.glob("[!.]*")):
            message += f"; kept {format_truncated_list(remaining, 4)}"
        notes.append(Diagnostic(message, SourceLocation(directory), level="note"))
    return notes


def _find_orphans(project: Project) -> Iterator[tuple[Path, str]]:
    """An edition's directory comes before its deck's, which contains it."""
    for pattern in ("*/*", "*"):
        for file in sorted(BUILD_DIRECTORY.glob(f"{pattern}/{_MARKER_NAME}")):
            try:
                marker = json.loads(file.read_bytes())
                deck_id, edition, is_translated = (
                    marker[key] for key in ("deck", "edition", "translated")
                )
                is_original = file.parent == BUILD_DIRECTORY / deck_id / edition  # not a copy
            except OSError, ValueError, KeyError, TypeError:
                continue
            if not is_original or marker.get("project") != _identify_project(project):
                continue
            if deck_id not in list_deck_names(project):
                yield file.parent, f"the project no longer has the deck '{deck_id}'"
            elif is_translated and edition not in project.editions:
                yield file.parent, f"the project no longer has the '{edition}' edition"


def _is_disposable(group: str, names: Collection[str]) -> bool:
    """`--since` needs the manifests of earlier prints, and a generated deck file may be in use."""
    has_deck_file = any(name.endswith(YAML_EXTENSIONS) for name in names)
    return not group.startswith(_MANIFEST_GROUP_PREFIX) and not has_deck_file


def _identify_project(project: Project) -> str:
    """Relative for the working directory, so that the project can be moved."""
    directory = project.directory.resolve()
    return "." if directory == Path.cwd().resolve() else str(directory)
