"""The frames and icons available to a project: custom and bundled."""

from functools import cache
from pathlib import Path

lazy from fonticon_mdi7 import MDI7

from cardgen.catalog.files.discovery import DATA_DIRECTORY, YAML_EXTENSIONS
from cardgen.core import bundled

BUNDLED_FRAMES = bundled.TEMPLATES / "frames"
ICONS_DIRECTORY = "icons"
_ICON_EXTENSIONS = (".svg", ".png", ".webp")  # in order of precedence


def find_frame_files(project: Path | None = None) -> dict[str, Path]:
    """Frame files by name. If `project` is None, only the bundled ones."""
    directories = (BUNDLED_FRAMES, *([project / "templates" / "frames"] if project else []))
    files = (file for directory in directories for file in sorted(directory.glob("[!.]*")))
    return {file.stem.lower(): file for file in files if file.suffix.lower() in YAML_EXTENSIONS}


def find_custom_icon_files(project: Path) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for root in (project, project / DATA_DIRECTORY):
        candidates = sorted((root / ICONS_DIRECTORY).glob("[!.]*"))
        for extension in _ICON_EXTENSIONS:
            for file in (file for file in candidates if file.suffix.lower() == extension):
                files.setdefault(normalise_icon_name(file.stem), file)
    return files


@cache
def load_bundled_icons() -> dict[str, int]:
    """Code points in the icon font, by icon name.

    Glyph names are unsuitable, as identical icons share one.
    """
    return {
        name.strip("_").replace("_", "-"): ord(key[-1])
        for name, key in vars(MDI7).items()
        if not name.startswith("__")
    }


def normalise_icon_name(name: str) -> str:
    hyphenated = "-".join(name.lower().replace("_", "-").split())
    return hyphenated.removeprefix("mdi-").removeprefix("mdi:")
