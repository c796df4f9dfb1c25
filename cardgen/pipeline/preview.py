"""The in-memory site that `serve` shows.

While the project has errors, the last valid site is retained.
"""

import time
import traceback
import uuid
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from threading import RLock

from cardgen.catalog import Project, load_project
from cardgen.catalog.files.discovery import YAML_EXTENSIONS
from cardgen.catalog.model import PublishSettings
from cardgen.core.diagnostics import CardgenError, Diagnostic, has_errors
from cardgen.pipeline.preview_play import GameService
from cardgen.site.builder.print_kit import KIT_URL_PREFIX
from cardgen.site.card_images import CardImageCache
from cardgen.site.downloads.publisher import find_built_decks, is_download_url, render_download
from cardgen.site.generator import SiteDraft, build_site_draft
from cardgen.site.urls import DOWNLOADS_PAGE


@dataclass(frozen=True)
class PreviewStatus:
    """The outcome of the last attempt to build the site."""

    version: str = ""  # of the site being served; an open page reloads when it changes
    diagnostics: tuple[Diagnostic, ...] = ()
    rendered_count: int = 0
    seconds: float = 0
    save_count: int = 0  # lets a page detect an error that persists after another save

    @property
    def failed(self) -> bool:
        return has_errors(self.diagnostics)


class Preview:
    def __init__(
        self,
        directory: Path,
        site_directory: Path,
        on_update: Callable[[PreviewStatus], None],
        language: str | None = None,
    ) -> None:
        self.status = PreviewStatus()
        self._project_directory, self._site_directory, self._on_update = (
            directory,
            site_directory,
            on_update,
        )
        self._language = language
        self._image_cache = CardImageCache()
        self._last_build: tuple[Project, SiteDraft] | None = None
        self.game_service: GameService | None = None
        self._save_count = 0
        self._lock = RLock()  # fonts and PDFium are not thread-safe

    def rebuild(self, changed_files: Iterable[Path] = ()) -> None:
        started = time.perf_counter()
        with self._lock:
            self._save_count += 1
            if any(map(self._may_change_any_face, changed_files)):
                self._image_cache.invalidate_layouts()
            try:
                loaded = load_project(self._project_directory, self._language)
                project = replace(loaded, publish=PublishSettings())  # a preview shows everything
                draft = build_site_draft(project, self._image_cache)
                # Rendering one page of each template detects its errors; the other pages are
                # rendered on request.
                for page in {page.template: page for page in draft.pages.values()}.values():
                    draft.render_page(page.url)
            except Exception as error:
                self._report_failure(error)
                return
            self._last_build, self.game_service = (project, draft), GameService(project)
            diagnostics = (*project.diagnostics, *draft.diagnostics)
            seconds = time.perf_counter() - started
            rendered_count = self._image_cache.last_rendered_count
            self.status = PreviewStatus(
                uuid.uuid4().hex, diagnostics, rendered_count, seconds, self._save_count
            )
            self._on_update(self.status)

    def read_file(self, url: str) -> tuple[bytes | None, str]:
        """The file at `url`, or None, and the version of the site that it is from."""
        with self._lock:
            try:
                return self._get_content(url), self.status.version
            except Exception as error:
                self._report_failure(error)
                return None, self.status.version

    def is_linked_spreadsheet(self, file: Path) -> bool:
        """Whether a pack is linked to `file`, whatever its name."""
        packs = self._last_build[0].packs.values() if self._last_build else ()
        return any(pack.spreadsheet and pack.spreadsheet.file == file for pack in packs)

    def _may_change_any_face(self, file: Path) -> bool:
        is_text = file.suffix.lower() in (*YAML_EXTENSIONS, ".md", ".html", ".css", ".js")
        return not is_text or file.is_relative_to(self._project_directory / "templates/frames")

    def _get_content(self, url: str) -> bytes | None:
        if self._last_build is None:
            return None
        project, draft = self._last_build
        if url in draft.files:
            return draft.files[url]
        if url.startswith(KIT_URL_PREFIX):
            return draft.kit.cached_files.get(url)
        if is_download_url(url):
            built = find_built_decks(project, self._site_directory)
            urls = {*draft.pages, *draft.files}
            return render_download(project, built, urls, draft.render_page(DOWNLOADS_PAGE), url)
        return draft.render_page(url) if url in draft.pages else None

    def _report_failure(self, error: Exception) -> None:
        if isinstance(error, CardgenError):
            diagnostics = error.diagnostics
        else:  # the preview survives even a bug in cardgen
            cause = "".join(traceback.format_exception_only(error)).strip()
            diagnostics = (Diagnostic(f"cardgen failed ({cause}); `cardgen site` shows where"),)
        self.status = PreviewStatus(self.status.version, diagnostics, save_count=self._save_count)
        self._on_update(self.status)
