"""Resolve the images that a spreadsheet references, and copy those next to it into the project."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path, PureWindowsPath

from cardgen.catalog.files.paths import is_encodable_path, is_inside_directory, resolve_project_path

_EXTENSIONS = (".png", ".jpg", ".jpeg", ".webp", ".svg")
_IMAGE_DIRECTORIES = ("art", "images", "img")  # next to the spreadsheet
_UNSUPPORTED_EXTENSIONS = (".gif", ".pdf", ".psd", ".tif", ".tiff", ".bmp")


@dataclass
class ImageResolver:
    project: Path
    spreadsheet_directory: Path
    pack: str
    allow_copy: bool = False  # true for an import, which may copy images from outside the project
    previous_images: frozenset[Path] = frozenset()  # the images that the pack currently uses
    pending_copies: dict[Path, Path] = field(default_factory=dict)  # source path by target path
    _listings: dict[Path, dict[str, Path]] = field(default_factory=dict)

    def resolve_image(self, cell: str) -> tuple[str, str]:
        """The image's project-relative path and a warning. Either may be empty."""
        raw_path = cell.replace("\\", "/")
        unusable = f"'{cell}' was not used, so the card prints without an image"
        if "://" in raw_path or "\n" in raw_path or len(raw_path) > 240:
            return "", f"{unusable}; save the image in the project, and give its path"
        if Path(raw_path).suffix.lower() in _UNSUPPORTED_EXTENSIONS:
            return "", f"{unusable}; save it as PNG, JPEG, WebP or SVG"
        if not is_encodable_path(raw_path):
            return (
                "",
                f"{unusable}; this locale cannot encode one of its characters, so set PYTHONUTF8=1",
            )
        for root, candidate in self._iter_candidates(raw_path):
            if not os.path.isfile(candidate):  # noqa: PTH113 - never raises
                continue
            path = Path(os.path.realpath(candidate))
            if is_inside_directory(path, self.project):
                return path.relative_to(self.project).as_posix(), ""
            if (
                self.allow_copy
                and root == self.spreadsheet_directory
                and self._can_copy(path, raw_path)
            ):
                return self._schedule_copy(path)
        try:
            path = resolve_project_path(self.project, raw_path)
        except ValueError:
            return "", f"{unusable}; it is outside the project, so copy it in and give that path"
        relative = path.relative_to(self.project).as_posix()
        missing = f"there is no image '{relative}', so the card prints without it"
        if self.allow_copy:
            return (
                relative,
                f"{missing}; put it beside the sheet or in the project, and import again",
            )
        return "", f"{missing}; put it beside the sheet"

    def _iter_candidates(self, raw_path: str) -> Iterator[tuple[Path, Path]]:
        """Pairs of search root and path: exact matches, then case-insensitive ones, then the
        previous import's image.
        """
        art = self.project / "art"
        names = [f"{raw_path}{extension}" for extension in ("", *_EXTENSIONS)]
        searches = list(
            product((self.spreadsheet_directory, self.project, art, art / self.pack), names)
        )
        searches += [
            (self.spreadsheet_directory, f"{directory}/{name}")
            for directory in _IMAGE_DIRECTORIES
            for name in names
        ]
        yield from ((root, root / name) for root, name in searches)
        yield from ((root, self._resolve_ignoring_case(root, name)) for root, name in searches)
        suffixes = tuple(f"/{Path(name).as_posix()}".casefold() for name in names)
        previous_matches = [
            path for path in self.previous_images if path.as_posix().casefold().endswith(suffixes)
        ]
        if len(previous_matches) == 1:
            yield self.project, previous_matches[0]

    def _resolve_ignoring_case(self, directory: Path, name: str) -> Path:
        for part in Path(name).parts:
            if directory not in self._listings:
                self._listings[directory] = {}
                with suppress(OSError, ValueError):
                    self._listings[directory] = {
                        p.name.casefold(): p for p in sorted(directory.iterdir())
                    }
            directory = self._listings[directory].get(part.casefold(), directory / part)
        return directory

    def _can_copy(self, path: Path, raw_path: str) -> bool:
        is_contained = not PureWindowsPath(raw_path).anchor and is_inside_directory(
            path, self.spreadsheet_directory
        )
        return (
            is_contained
            and path.suffix.lower() in _EXTENSIONS
            and os.access(path, os.R_OK)
            and path.is_file()
        )

    def _schedule_copy(self, source: Path) -> tuple[str, str]:
        relative = Path("art", self.pack, source.relative_to(self.spreadsheet_directory))
        target, warning = self.project / relative, ""
        if not is_inside_directory(target, self.project):
            return (
                "",
                "the project's art directory links outside the project, so the image was not "
                "copied",
            )
        if not os.path.lexists(target):
            self.pending_copies[target] = source
        elif not target.is_file() or target.read_bytes() != source.read_bytes():
            warning = (
                f"the project's {relative.as_posix()} differs from the image beside the sheet, "
                "and was kept; delete it and import again to replace it"
            )
        return relative.as_posix(), warning
