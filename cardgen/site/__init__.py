"""The rulebook's document model as a static website."""

from cardgen.site.downloads.publisher import add_downloads, find_built_decks
from cardgen.site.generator import build_site
from cardgen.site.play.bundles import add_play_files
from cardgen.site.publishing import describe_publication, select_published

__all__ = [
    "add_downloads",
    "add_play_files",
    "build_site",
    "describe_publication",
    "find_built_decks",
    "select_published",
]
