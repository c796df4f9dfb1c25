"""The paths of the bundled fonts, and the licence notices that must be distributed with them."""

from importlib.util import find_spec
from pathlib import Path

from cardgen.core.diagnostics import MissingLibraryError
from cardgen_engine.kernel.language import mark_phrase


def _find_package_directory(package: str) -> Path:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise MissingLibraryError(f"the font package {package} is missing; install cardgen again")
    return Path(spec.origin).parent


_SANS_DIRECTORY = _find_package_directory("fontpkg_fira_sans")
_CONDENSED_DIRECTORY = _find_package_directory("fontpkg_fira_sans_condensed")
_ICONS_DIRECTORY = _find_package_directory("fonticon_mdi7") / "fonts"

FONT_FILES = {
    "regular": _SANS_DIRECTORY / "files/FiraSans-Regular.ttf",
    "bold": _SANS_DIRECTORY / "files/FiraSans-Bold.ttf",
    "italic": _SANS_DIRECTORY / "files/FiraSans-Italic.ttf",
    "bold-italic": _SANS_DIRECTORY / "files/FiraSans-BoldItalic.ttf",
    "title": _CONDENSED_DIRECTORY / "files/FiraSansCondensed-ExtraBold.ttf",
    "heavy": _SANS_DIRECTORY / "files/FiraSans-ExtraBold.ttf",
    "narrow": _CONDENSED_DIRECTORY / "files/FiraSansCondensed-Medium.ttf",
}
ICON_FONT = _ICONS_DIRECTORY / "materialdesignicons-webfont.ttf"

CREDIT = mark_phrase(
    "Set in Fira Sans (SIL Open Font License 1.1), "
    "with Material Design Icons by Pictogrammers (Apache License 2.0)."
)


def read_licence_notices() -> dict[str, str]:
    """Return the licence texts of the fonts and icons, by output file name."""
    return {
        "fira-sans-licence.txt": (_SANS_DIRECTORY / "LICENSE").read_text(encoding="utf-8"),
        "material-design-icons-licence.txt": (_ICONS_DIRECTORY / "LICENSE").read_text(
            encoding="utf-8"
        ),
    }
