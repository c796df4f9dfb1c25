"""Adds the files of the built decks to a site, where those files are up to date."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import replace
from io import BytesIO
from pathlib import Path

from cardgen.catalog import defaults, list_deck_names
from cardgen.catalog.model import Deck, Project
from cardgen.core.artifacts import ArtifactGroup, Spool, list_owned_files
from cardgen.core.diagnostics import Diagnostic, SourceLocation
from cardgen.site.assets import encode_data_script
from cardgen.site.builder.data import encode_deck_query
from cardgen.site.decks import load_valid_decks
from cardgen.site.downloads.deck_downloads import (
    DeckDownloads,
    DeckDownloadsView,
    Download,
    create_empty_view,
)
from cardgen.site.editions import ARTIFACT_GROUP
from cardgen.site.pages.routes import DOWNLOADS_PLACEHOLDER
from cardgen.site.pages.templates import load_site_templates
from cardgen.site.play.page import get_appearance_url, get_play_url
from cardgen.site.service_worker import SERVICE_WORKER_FILE, build_service_worker
from cardgen.site.urls import BUILDER_PAGE, DOWNLOADS_DIRECTORY, DOWNLOADS_PAGE, get_deck_url
from cardgen_engine.kernel.language import Language

READY_FILES_SCRIPT = "assets/ready-files.js"  # for the builder

DeckDirectories = Iterable[tuple[Deck, Path]]  # if a deck has two directories, the last one is used


def find_built_decks(project: Project, site_directory: Path) -> list[tuple[Deck, Path]]:
    """The project's decks that have an output directory next to `site_directory`."""
    parent_directory = site_directory.absolute().parent
    ids = list_deck_names(project)
    decks, _ = load_valid_decks(
        project.complete, lambda name: name in ids and (parent_directory / name).is_dir()
    )
    deck_directories = ((deck, parent_directory / deck.id / deck.edition) for deck in decks)
    return [(deck, directory) for deck, directory in deck_directories if directory.is_dir()]


def add_downloads(
    project: Project, site: ArtifactGroup, built: DeckDirectories, directory: Path | None = None
) -> ArtifactGroup:
    """`directory` is the site's output directory.

    A warning names each deck that the previous site there offered and this one omits.
    """
    catalog = _DownloadCatalog(project, built, site.files)
    # On disk, as sheets of photographs can be far larger than the rest of the site.
    files: Spool | dict[str, bytes] = {}
    if catalog.list_downloads() or isinstance(site.files, Spool):
        files = Spool(directory or Path())
        catalog.write_downloads(files)
    site_files = {
        url: site.files[url] for url in site.files if not url.startswith(DOWNLOADS_DIRECTORY)
    }
    site_files |= catalog.render_listings(site_files[DOWNLOADS_PAGE])
    site_files[SERVICE_WORKER_FILE] = build_service_worker(catalog.templates, site_files)
    for url in dict.fromkeys((*site.files, *site_files)):
        files[url] = site_files[url] if url in site_files else site.files[url]
    diagnostics = [
        diagnostic
        for deck_downloads in catalog.deck_downloads
        for diagnostic in deck_downloads.diagnostics
    ]
    if directory:
        diagnostics += _warn_dropped_decks(project, directory, {deck.id for deck in catalog.decks})
    return ArtifactGroup(site.group, files, (*site.diagnostics, *diagnostics))


def is_download_url(url: str) -> bool:
    return url in (DOWNLOADS_PAGE, READY_FILES_SCRIPT) or url.startswith(DOWNLOADS_DIRECTORY)


def render_download(
    project: Project, built: DeckDirectories, pages: Container[str], page: bytes, url: str
) -> bytes | None:
    """The one file at `url`, as a complete site would have it.

    `page` is the downloads page before its listing is inserted.
    """
    if not url.startswith(DOWNLOADS_DIRECTORY):
        return _DownloadCatalog(project, built, pages).render_listings(page)[url]
    matching_decks = [
        pair for pair in built if url.startswith(f"{DOWNLOADS_DIRECTORY}{pair[0].id}/")
    ]
    for download in _DownloadCatalog(project, matching_decks, pages).list_downloads():
        if download.address == url:
            download.write(file := BytesIO())
            return file.getvalue()
    return None


def list_offered_decks(urls: Iterable[str]) -> list[str]:
    paths = (url.split("/") for url in urls if url.startswith(DOWNLOADS_DIRECTORY))
    return list(dict.fromkeys(path[1] for path in paths if len(path) > 2))


class _DownloadCatalog:
    def __init__(self, project: Project, built: DeckDirectories, pages: Container[str]) -> None:
        self._language = project.language
        self.templates = load_site_templates(project)
        self._print_files = project.publish.print_files
        latest = {
            deck.id: (deck, directory)
            for deck, directory in built
            if not project.publication or (deck.id, deck.location) in project.publication.downloads
        }
        self.deck_downloads = [
            DeckDownloads(project, deck, directory) for deck, directory in latest.values()
        ]
        self.decks = [
            deck_downloads.view
            for deck_downloads in self.deck_downloads
            if deck_downloads.view.files or deck_downloads.view.withheld
        ]
        ready = {deck.id: deck for deck in load_valid_decks(project)[0]}
        listed_ids = {view.id for view in self.decks}
        # A deck file from elsewhere may have the id of one of the project's.
        known = {
            id: deck
            for id, deck in ready.items()
            if id not in latest or latest[id][0].location == deck.location
        }
        # A spreadsheet without a project is the implicit project's only deck, under another id.
        if not project.deck_files and (whole_deck := ready.get(defaults.IMPLICIT_DECK_ID)):
            known |= {
                id: whole_deck for id in listed_ids if latest[id][0].cards == whole_deck.cards
            }
            listed_ids |= {known[id].id for id in listed_ids if id in known}
        self._unbuilt = [
            create_empty_view(project, deck) for id, deck in ready.items() if id not in listed_ids
        ]
        self._invalid = [
            defaults.id_to_title(id)
            for id in list_deck_names(project)
            if id not in {*ready, *listed_ids}
        ]
        for view in (*self.decks, *self._unbuilt):
            if deck := known.get(view.id):
                view.builder = f"{BUILDER_PAGE}?{encode_deck_query(deck, deck.name)}"
                view.rules = get_deck_url(deck.id) if get_deck_url(deck.id) in pages else ""
                view.play = get_play_url(deck.id) if get_appearance_url(deck.id) in pages else ""

    def list_downloads(self) -> list[Download]:
        return [download for deck in self.decks for download in deck.files]

    def write_downloads(self, spool: Spool) -> None:
        for deck in self.decks:
            for index, download in enumerate(deck.files):
                with spool.open_entry(download.address) as file:
                    start = file.tell()
                    download.write(file)
                    deck.files[index] = replace(download, size=file.tell() - start)

    def render_listings(self, page: bytes) -> dict[str, bytes]:
        decks = [
            replace(deck, files=[_append_file_size(self._language, file) for file in deck.files])
            for deck in self.decks
        ]
        listing = self.templates.render(
            "site/built_decks.html",
            root="",
            decks=decks,
            unbuilt=self._unbuilt,
            faulty=self._invalid,
            print_files=self._print_files,
        )
        ready = {deck.id: _serialize_for_builder(deck) for deck in decks if deck.builder}
        return {
            DOWNLOADS_PAGE: page.replace(DOWNLOADS_PLACEHOLDER.encode(), listing.encode()),
            READY_FILES_SCRIPT: encode_data_script("readyFiles", ready),
        }


def _serialize_for_builder(deck: DeckDownloadsView) -> dict[str, object]:
    files = [(file.name, file.detail, file.address) for file in deck.files]
    return {"files": files, "refusal": deck.withheld[0] if deck.failed else ""}


def _append_file_size(language: Language, download: Download) -> Download:
    if (size := download.size) is None:
        return download
    if size >= 950_000:
        size_text = language.translate("{size} MB", size=language.format_decimal(size / 1e6, ".1f"))
    else:
        size_text = language.translate("{size} kB", size=max(1, round(size / 1e3)))
    return replace(download, detail=language.join_items([download.detail, size_text]))


def _warn_dropped_decks(
    project: Project, site_directory: Path, listed_ids: Container[str]
) -> Iterator[Diagnostic]:
    """A warning for each deck that the site in `site_directory` offers and that is not in
    `listed_ids`.
    """
    edition = site_directory / project.language.code
    directory = (
        edition if project.source or list_owned_files(edition, ARTIFACT_GROUP) else site_directory
    )
    previous_urls = (
        file.relative_to(directory).as_posix()
        for file in list_owned_files(directory, ARTIFACT_GROUP)
    )
    for id in (id for id in list_offered_decks(previous_urls) if id not in listed_ids):
        if id in list_deck_names(project):
            reason = f"it has no files beside the site; run `cardgen build {id}`"
        elif id in list_deck_names(project.complete):
            continue  # `describe_publication` reports it
        else:
            reason = "card_data/decks has no such deck; to keep it, put its file there"
        message = f"the site no longer offers its downloads, as {reason}"
        yield Diagnostic(message, SourceLocation(directory), f"deck '{id}'", "warning")
