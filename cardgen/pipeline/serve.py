"""The live preview: watches a project, and rebuilds its site after each save."""

from collections.abc import Callable
from pathlib import Path
from threading import Thread

from watchfiles import watch

from cardgen.catalog.files.discovery import DATA_DIRECTORY
from cardgen.core.diagnostics import Diagnostic, InputError, SourceLocation
from cardgen.pipeline.preview import Preview, PreviewStatus
from cardgen.pipeline.preview_server import open_server
from cardgen.spreadsheets.options import SPREADSHEET_EXTENSIONS

_SOURCE_DIRECTORIES = (DATA_DIRECTORY, "templates")
_IMAGE_EXTENSIONS = (".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp")
_FONT_EXTENSIONS = (".otf", ".ttc", ".ttf", ".woff", ".woff2")
# A .txt file may be a log.
_SPREADSHEET_EXTENSIONS = tuple(ending for ending in SPREADSHEET_EXTENSIONS if ending != ".txt")
_DEBOUNCE_MS = 40  # an editor's save is several changes in a row
_POLL_INTERVAL_MS = 100


def serve_preview(
    directory: Path,
    language: str | None,
    site_directory: Path,
    port: int | None,
    on_listening: Callable[[str], None],
    on_update: Callable[[PreviewStatus], None],
) -> None:
    """Runs until it is interrupted.

    Downloads come from the decks built next to `site_directory`.
    """
    preview = Preview(directory, site_directory.absolute(), on_update, language)
    watcher = watch(
        directory,
        watch_filter=lambda _, path: (
            is_source_file(Path(path), directory) or preview.is_linked_spreadsheet(Path(path))
        ),
        step=_DEBOUNCE_MS,
        rust_timeout=_POLL_INTERVAL_MS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    with open_server(preview, port) as server:
        try:
            next(watcher)  # watching starts here, so a save during the first build is not missed
        except OSError as error:
            fix = "set the environment variable WATCHFILES_FORCE_POLLING to 1, and try again"
            message = f"cannot watch this directory for changes ({error}); {fix}"
            raise InputError(Diagnostic(message, SourceLocation(directory))) from None
        Thread(target=server.serve_forever, args=(_POLL_INTERVAL_MS / 1000,), daemon=True).start()
        try:
            on_listening(server.url)
            preview.rebuild()
            for changes in watcher:
                if changes:
                    preview.rebuild(Path(path) for _, path in changes)
        finally:
            server.shutdown()


def is_source_file(path: Path, directory: Path) -> bool:
    """Whether `path` may be an input of the site: not output, a log or an editor's
    temporary file.
    """
    parts = path.relative_to(directory).parts if path.is_relative_to(directory) else ()
    if not parts or parts[0] == "build" or path.name.endswith(("~", ".swp", ".tmp")):
        return False
    if any(part.startswith((".", "#", "~")) for part in parts):
        return False
    is_asset = (
        path.suffix.lower() in (*_IMAGE_EXTENSIONS, *_FONT_EXTENSIONS, *_SPREADSHEET_EXTENSIONS)
        or path.is_dir()
    )  # a directory may contain assets
    return is_asset or parts[0] in _SOURCE_DIRECTORIES
