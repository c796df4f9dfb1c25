"""Paths of the game and the templates that ship with cardgen."""

from pathlib import Path

_PACKAGE_DIRECTORY = Path(__file__).resolve().parents[1]

# A wheel has both directories inside the package. A checkout has them next to it, and those take
# precedence: an editable install leaves a copy in site-packages that becomes stale.
PROJECT = (
    _PACKAGE_DIRECTORY if (_PACKAGE_DIRECTORY / "card_data").is_dir() else _PACKAGE_DIRECTORY.parent
)
TEMPLATES = PROJECT / "templates"
