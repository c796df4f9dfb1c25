"""The site and serve commands."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from cardgen.cli.common import LanguageOption, ProjectOption, open_project, show_diagnostics
from cardgen.cli.spreadsheet import show_published_columns
from cardgen.core.diagnostics import Diagnostic, InputError
from cardgen.core.formatting import format_count, format_truncated_list
lazy from cardgen.catalog import list_deck_names
lazy from cardgen.catalog.files.discovery import find_project
lazy from cardgen.core.artifacts import ArtifactGroup
lazy from cardgen.pipeline.orphans import remove_orphans
lazy from cardgen.pipeline.preview import PreviewStatus
lazy from cardgen.pipeline.serve import serve_preview
lazy from cardgen.site import (
    add_downloads,
    add_play_files,
    build_site,
    describe_publication,
    find_built_decks,
    select_published,
)
lazy from cardgen.site.downloads.publisher import list_offered_decks
lazy from cardgen.site.editions import load_site_editions, report_dropped_editions, write_site
lazy from cardgen.site.play.runtime import check_runtime

commands = typer.Typer()

SITE_DIRECTORY = Path("build/site")

SiteOutputOption = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="DIR", help="Where to write. Default: build/site."),
]
PortOption = Annotated[
    int | None,
    typer.Option(
        min=0,
        max=65535,
        metavar="N",
        help="The port on 127.0.0.1; 0 for any free port. Default: 8000, or a free port if 8000 "
        "is in use.",
    ),
]
RuntimeOption = Annotated[
    Path | None,
    typer.Option(
        "--runtime",
        metavar="DIR",
        help="A copy of Pyodide, to publish with the site. Default: the play page uses its CDN.",
    ),
]
NoPlayOption = Annotated[
    bool,
    typer.Option("--no-play", help="Omit the play page, overriding `publish.play`."),
]
OpenOption = Annotated[bool, typer.Option("--open", help="Open the preview in your browser.")]


@commands.command()
def site(
    output: SiteOutputOption = None,
    runtime: RuntimeOption = None,
    no_play: NoPlayOption = False,
    language: LanguageOption = None,
    project_directory: ProjectOption = None,
) -> None:
    """Make the website: rules, cards, search, a deck builder and a game against bots.

    It holds the decks under `publish` in game.yaml, or else the default deck. Its downloads are
    the up-to-date files already built for those decks, such as those in build/DECK.
    """
    check_play_options(runtime, no_play)
    project = open_project(project_directory, language)
    directory = output or SITE_DIRECTORY
    editions = load_site_editions(
        project, directory, partial(open_project, project_directory), not output
    )
    codes = [edition.language.code for edition in editions]
    sites, playtested = [], find_built_decks(project.source or project, directory)
    published = [select_published(edition, allow_play=not no_play) for edition in editions]
    for edition in published:
        artifacts, built = build_site(edition, codes), find_built_decks(edition, directory)
        artifacts = add_play_files(edition, artifacts, playtested, runtime, edition is published[0])
        sites.append(add_downloads(edition, artifacts, built, directory))
    show_diagnostics(report_dropped_editions(project, directory))
    directories = write_site(directory, editions, sites)
    if not output:
        show_diagnostics(remove_orphans(project))
    show_published_columns(published[0])
    for edition_directory, artifacts in zip(directories, sites, strict=True):
        show_site(edition_directory, artifacts, list_deck_names(published[0]))
    show_publication(describe_publication(published[0]))


@commands.command()
def serve(
    port: PortOption = None,
    open_browser: OpenOption = False,
    language: LanguageOption = None,
    project_directory: ProjectOption = None,
) -> None:
    """Preview the site and the cards while you edit.

    The page reloads each time that you save a file. Only this computer can reach it, and nothing
    is written. Stop it with Ctrl-C.
    """

    def show_url(url: str) -> None:
        typer.echo(f"Previewing at {url} (Ctrl-C stops it)")
        if open_browser:
            typer.launch(url)

    diagnostics: list[Diagnostic] = []
    directory = find_project(project_directory, diagnostics)
    show_diagnostics(diagnostics)
    with suppress(KeyboardInterrupt):
        serve_preview(directory, language, SITE_DIRECTORY, port, show_url, _show_preview_status)


def check_play_options(runtime: Path | None, no_play: bool) -> None:
    if runtime and no_play:
        raise InputError("--runtime is only for the play page; give it or --no-play, not both")
    if runtime:
        check_runtime(runtime)


def show_site(directory: Path, artifacts: ArtifactGroup, deck_ids: Iterable[str]) -> None:
    """Print the site's diagnostics, then its location."""
    show_diagnostics(artifacts.diagnostics)
    offered = list_offered_decks(artifacts.files)
    decks = ", ".join(offered)
    downloads = f"downloads for {decks}" if decks else "no downloads until you run `cardgen build`"
    typer.echo(f"{directory / 'index.html'}: the website, with {downloads}")
    if offered and (missing := [id for id in deck_ids if id not in offered]):
        command = "cardgen build --published"
        typer.echo(
            f"  It has none for {format_truncated_list(missing, 4)}; `{command}` makes them."
        )


def show_publication(summary: Iterable[str]) -> None:
    for line in summary:
        typer.echo(f"  {line}")


def _show_preview_status(status: PreviewStatus) -> None:
    show_diagnostics(status.diagnostics)
    if status.failed:
        typer.echo("Fix the error and save: the preview is still running.")
    else:
        typer.echo(
            f"Ready in {status.seconds:.1f} s; {format_count(status.rendered_count, 'image')} "
            "drawn."
        )
