"""The index, stored in each output directory, of the files that cardgen wrote there."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path, PurePosixPath

INDEX_FILE_NAME = ".cardgen-files.json"
INDEX_FORMAT_VERSION = 1

ArtifactIndex = dict[str, dict[str, str]]  # group -> relative path -> SHA-256


def compute_stream_digest(chunks: Iterable[bytes]) -> str:
    sha = hashlib.sha256()
    for chunk in chunks:
        sha.update(chunk)
    return sha.hexdigest()


def compute_file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def filter_contained_paths(directory: Path, names: Iterable[str]) -> set[str]:
    root = directory.resolve()
    resolves_inside = cache(
        lambda subdirectory: (directory / subdirectory).resolve().is_relative_to(root)
    )
    paths = ((name, PurePosixPath(name)) for name in names if not {"\\", "\0"} & set(name))
    return {
        name
        for name, path in paths
        if path.parts and not path.is_absolute() and ".." not in path.parts
        if resolves_inside(path.parent)
    }


def read_artifact_index(directory: Path) -> ArtifactIndex:
    """A missing, corrupt or newer-format index is read as empty, so it never causes a deletion."""
    try:
        index = json.loads((directory / INDEX_FILE_NAME).read_bytes())
        groups = index["groups"] if index["format"] <= INDEX_FORMAT_VERSION else {}
        contained_paths = filter_contained_paths(
            directory, (name for files in groups.values() for name in files)
        )
        # After an interrupted write, a file that was not replaced yet has its previous digest.
        unreplaced = {
            name: sha
            for name, sha in index.get("previous", {}).items()
            if name in contained_paths
            and (directory / name).is_file()
            and compute_file_digest(directory / name) == sha
        }
        return {
            group: {
                name: unreplaced.get(name, sha)
                for name, sha in files.items()
                if name in contained_paths
            }
            for group, files in groups.items()
        }
    except OSError, ValueError, KeyError, TypeError, AttributeError:
        return {}


def serialise_artifact_index(
    index: ArtifactIndex, previous: Mapping[str, str] | None = None
) -> bytes:
    """`previous` has the digests of the generated files that are about to be replaced."""
    document = {"format": INDEX_FORMAT_VERSION, "groups": index} | (
        {"previous": previous} if previous else {}
    )
    return json.dumps(document, indent=1, sort_keys=True).encode()
