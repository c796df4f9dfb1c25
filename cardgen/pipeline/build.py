"""Playtests decks and builds their files.

Nothing is written until every artifact has been built.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor, Future
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from cardgen.catalog import NO_GAME, Deck, Project, list_deck_names
from cardgen.core.artifacts import (
    ArtifactGroup,
    list_owned_files,
    run_with_spool_directory,
    write_files,
)
from cardgen.core.cache import Cache
from cardgen.core.diagnostics import Diagnostic, InputError, has_errors
from cardgen.core.inputs import are_inputs_current
from cardgen.core.progress import bind_listener
from cardgen.pipeline.build_cache import open_build_cache
from cardgen.pipeline.incremental import as_disk_backed, build_if_changed
from cardgen.pipeline.orphans import make_deck_marker
from cardgen.playtest.jobs import ProgressCallback
from cardgen.playtest.options import PlaytestOptions
from cardgen.playtest.runner import Playtest, run_playtest
from cardgen.playtest.status import get_playtest_directory
from cardgen.playtest.workers import InProcessExecutor, get_worker_count, open_worker_pool
from cardgen.report import build_makeup_report, build_playtest_report
from cardgen.rulebook import RulebookOptions, build_rulebook
from cardgen.sheets.cards import PrintRun, build_card_sheets
from cardgen.sheets.options import PrintOptions
from cardgen.site import (
    add_downloads,
    add_play_files,
    build_site,
    describe_publication,
    find_built_decks,
    select_published,
)
from cardgen.site.editions import write_site


@dataclass(frozen=True)
class BuildOptions:
    playtest: PlaytestOptions
    printing: PrintOptions
    rulebook: RulebookOptions
    force: bool = False  # write the print files of a deck that fails its playtest
    play: bool = True  # false for --no-play, which overrides `publish.play`
    runtime: Path | None = None  # a copy of Pyodide for the site to host
    fresh: bool = False  # reuse nothing from a previous build


@dataclass(frozen=True)
class BuiltDeck:
    deck: Deck
    directory: Path
    playtest: Playtest | None  # None for a deck with no game
    cards: PrintRun
    rulebook: ArtifactGroup
    is_withheld: bool  # the playtest failed, so the cards and the rulebook are not written

    def list_previous_print_files(self) -> list[Path]:
        return list_owned_files(self.directory, "cards") + list_owned_files(
            self.directory, "rulebook"
        )


@dataclass(frozen=True)
class BuildResult:
    decks: list[BuiltDeck]
    sites: dict[Path, ArtifactGroup]  # by directory
    summary: tuple[str, ...]  # what the site publishes and leaves out
    unchanged: bool = False  # this is the previous build's result, and nothing was written

    def is_complete(self) -> bool:
        """False if a system library was missing."""
        books = (built.rulebook for built in self.decks if not built.is_withheld)
        return not any(has_errors(book.diagnostics) for book in books)


def build_decks(
    project: Project,
    decks: Sequence[tuple[Deck, Path]],
    site_directory: Path,
    editions: Sequence[Project],
    options: BuildOptions,
    progress: ProgressCallback | None,
) -> BuildResult:
    """Build and write each deck's files in its directory, then the site with `editions`."""
    with (
        open_build_cache(site_directory, options.fresh) as cache,
        TemporaryDirectory(prefix="cardgen-", ignore_cleanup_errors=True) as transfer_directory,
    ):
        build = partial(
            _run_build,
            project,
            decks,
            site_directory,
            editions,
            options,
            progress,
            cache,
            Path(transfer_directory),
        )
        # A reprint depends on the previous print, so its result is never reusable.
        if options.printing.since is not None:
            return build()
        normalized_options = replace(
            options, fresh=False, playtest=replace(options.playtest, jobs=None)
        )
        # A project's `repr` leaves these two out.
        sheets = [pack.spreadsheet for pack in project.packs.values()]
        phrases = [vars(edition.language) for edition in editions]
        request = editions, sheets, phrases, decks, site_directory, normalized_options
        outputs = _iter_output_directories(project, decks, site_directory, editions)
        result, unchanged = build_if_changed(
            cache, request, project.directory, outputs, build, _is_reusable
        )
        return replace(result, unchanged=unchanged)


def _is_reusable(build: BuildResult) -> bool:
    """False too if a file that a game script read was edited during the playtest."""
    return build.is_complete() and all(
        are_inputs_current(built.playtest.inputs, built.deck.ruleset.project_directory)
        for built in build.decks
        if built.playtest
    )


def _iter_output_directories(
    project: Project,
    decks: Sequence[tuple[Deck, Path]],
    site_directory: Path,
    editions: Sequence[Project],
) -> Iterator[Path]:
    """The directories that a build writes, and those of the other decks, whose files the site
    offers.
    """
    sibling_directories = (site_directory.parent / id for id in list_deck_names(project))
    for directory_root in (site_directory, *sibling_directories):
        yield from (
            directory_root / code for code in ("", *(edition.language.code for edition in editions))
        )
    for deck, directory in decks:
        yield from (directory, get_playtest_directory(directory, deck))


def _run_step[T](
    cache: Cache, transfer_directory: Path, function: Callable[..., T], *arguments: object
) -> tuple[T, Cache]:
    """Returns the worker's cache with the result, as it records the step's dependencies."""
    with (worker_cache := Cache(cache.directory, cache.installation_key)).activate():
        return run_with_spool_directory(transfer_directory, function, *arguments), worker_cache


def _run_build(
    project: Project,
    decks: Sequence[tuple[Deck, Path]],
    site_directory: Path,
    editions: Sequence[Project],
    options: BuildOptions,
    progress: ProgressCallback | None,
    cache: Cache,
    transfer_directory: Path,
) -> BuildResult:
    source = project.source or project
    requested = [deck for deck, _ in decks]
    published = [select_published(edition, requested, options.play) for edition in editions]
    # The documents are built concurrently with the playtest, as a failed playtest is rare.
    with open_worker_pool(options.playtest.jobs) as pool:

        def submit_step[T](
            function: Callable[..., T], *arguments: object, executor: Executor = pool
        ) -> Future[tuple[T, Cache]]:
            return executor.submit(
                bind_listener(_run_step), cache, transfer_directory, function, *arguments
            )

        books = [submit_step(build_rulebook, project, deck, options.rulebook) for deck, _ in decks]
        codes = [edition.language.code for edition in editions]
        sites = [submit_step(build_site, edition, codes) for edition in published[1:]]
        # Each process loads the fonts, frames and templates, and this one needs them to finish the
        # site. So it builds the site, and also runs the small jobs unless there is a spare core.
        in_process = InProcessExecutor()
        small_job_executor = pool if get_worker_count(options.playtest.jobs) > 2 else in_process
        sheets = [
            submit_step(
                build_card_sheets,
                project,
                deck,
                options.printing,
                directory,
                executor=small_job_executor,
            )
            for deck, directory in decks
        ]
        makeups = [
            submit_step(build_makeup_report, source, deck.untranslated, executor=small_job_executor)
            for deck, _ in decks
        ]
        sites.insert(0, submit_step(build_site, published[0], codes, executor=in_process))
        documents: list[Future[Any]] = [*sheets, *books, *sites, *makeups]
        playtests = _run_playtests(
            source, [deck.untranslated for deck, _ in decks], options, progress, documents, pool
        )
        reports = {
            deck_id: build_playtest_report(source, run) for deck_id, run in playtests.items()
        }
        _raise_collected_errors(documents)

    def collect_result[T](step: Future[tuple[T, Cache]]) -> T:
        artifacts, worker_cache = step.result()
        cache.dependencies = worker_cache.dependencies | cache.dependencies
        return artifacts

    built = []
    for (deck, directory), cards, book, makeup in zip(
        decks,
        map(collect_result, sheets),
        map(collect_result, books),
        map(collect_result, makeups),
        strict=True,
    ):
        playtest, report = playtests.get(deck.id), reports.get(deck.id)
        is_withheld = playtest is not None and playtest.verdict == "fail" and not options.force
        print_artifacts = () if is_withheld else (*cards.artifacts, book)
        report_artifacts = report or ArtifactGroup("playtest", {}), makeup
        if (report_directory := get_playtest_directory(directory, deck)) != directory:
            write_files(
                report_directory,
                *report_artifacts,
                make_deck_marker(source, deck.untranslated, report_directory),
            )
        marker = make_deck_marker(project, deck, directory)
        write_files(
            directory, *report_artifacts * (report_directory == directory), *print_artifacts, marker
        )
        cards = replace(
            cards,
            artifacts=tuple(as_disk_backed(artifacts, directory) for artifacts in cards.artifacts),
        )
        built.append(
            BuiltDeck(
                deck, directory, playtest, cards, as_disk_backed(book, directory), is_withheld
            )
        )
    websites, playtested = [], [*find_built_decks(source, site_directory), *decks]
    for edition, site in zip(published, map(collect_result, sites), strict=True):
        built_decks = [
            *find_built_decks(edition, site_directory),
            *(decks if edition.complete is project else ()),
        ]
        artifacts = add_play_files(
            edition, site, playtested, options.runtime, edition is published[0]
        )
        websites.append(add_downloads(edition, artifacts, built_decks, site_directory))
    directories_and_sites = zip(
        write_site(site_directory, editions, websites), websites, strict=True
    )
    written = {
        directory: as_disk_backed(site, directory) for directory, site in directories_and_sites
    }
    return BuildResult(built, written, describe_publication(published[0], requested))


def _run_playtests(
    project: Project,
    decks: Sequence[Deck],
    options: BuildOptions,
    progress: ProgressCallback | None,
    documents: Sequence[Future[Any]],
    pool: Executor,
) -> Mapping[str, Playtest]:
    playable = [deck for deck in decks if deck.game != NO_GAME]
    games = [
        options.playtest.games * (1 if options.playtest.players else len(deck.players))
        for deck in playable
    ]

    def report_progress(previous_games: int, done: int, _total: int) -> None:
        if any(document.done() and document.exception() for document in documents):
            # Report an invalid card without waiting for the games.
            _raise_collected_errors(documents)
        if progress is not None:
            progress(previous_games + done, sum(games))

    return {
        deck.id: run_playtest(
            project, deck, options.playtest, partial(report_progress, sum(games[:index])), pool
        )
        for index, deck in enumerate(playable)
    }


def _raise_collected_errors(documents: Sequence[Future[Any]]) -> None:
    """Wait for all `documents`, and raise one InputError with all their diagnostics."""
    diagnostics: list[Diagnostic] = []
    for document in documents:
        try:
            document.result()
        except InputError as error:
            diagnostics += error.diagnostics
    if diagnostics:
        raise InputError(dict.fromkeys(diagnostics))
