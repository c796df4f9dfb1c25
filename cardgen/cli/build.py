"""The build command."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from cardgen.cli.common import (
    DeckArgument,
    LanguageOption,
    ProjectOption,
    is_spreadsheet_argument,
    open_deck,
    open_project,
    resolve_output_directory,
    show_diagnostics,
)
from cardgen.cli.playtest import BotsOption, GamesOption, JobsOption, PlayersOption, SeedOption
from cardgen.cli.playtest_results import open_progress_bar, show_verdict
from cardgen.cli.printing import add_print_options
from cardgen.cli.printing_results import show_cards
from cardgen.cli.rulebook import BookletOption, show_rulebook
from cardgen.cli.site import (
    SITE_DIRECTORY,
    NoPlayOption,
    RuntimeOption,
    check_play_options,
    show_publication,
    show_site,
)
from cardgen.cli.spreadsheet import (
    DEFAULT_IMPORT_OPTIONS,
    add_spreadsheet_options,
    show_published_columns,
)
from cardgen.core.diagnostics import Diagnostic, InputError, raise_on_errors
from cardgen.playtest.options import DEFAULT_BOTS, DEFAULT_SEED, PlaytestOptions, resolve_game_count
from cardgen.spreadsheets.options import ImportOptions
lazy from cardgen.catalog import Deck, Project, list_deck_names, load_deck
lazy from cardgen.pipeline.build import BuildOptions, BuiltDeck, build_decks
lazy from cardgen.pipeline.orphans import remove_orphans
lazy from cardgen.playtest.status import get_playtest_directory
lazy from cardgen.report import MAKEUP_HTML_NAME, PLAYTEST_HTML_NAME
lazy from cardgen.rulebook import RulebookOptions
lazy from cardgen.sheets.options import PrintOptions
lazy from cardgen.site.editions import load_site_editions, report_dropped_editions
lazy from cardgen.site.publishing import get_published_ids

commands = typer.Typer()


@commands.command()
@add_spreadsheet_options
@add_print_options
def build(
    deck_name: DeckArgument = None,
    all_decks: Annotated[
        bool, typer.Option("--all", help="Build every deck of the project.")
    ] = False,
    published_decks: Annotated[
        bool,
        typer.Option(
            "--published",
            help="Build the decks under `publish` in game.yaml, or else the default deck.",
        ),
    ] = False,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="DIR",
            help="The output directory. The site goes in DIR/site, and with --all or --published "
            "each deck in DIR/DECK. Default: build/DECK and build/site.",
        ),
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Write the print files even if the playtest fails.")
    ] = False,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Rebuild everything, ignoring cached results.")
    ] = False,
    games: GamesOption = None,
    players: PlayersOption = None,
    seed: SeedOption = DEFAULT_SEED,
    jobs: JobsOption = None,
    bots: BotsOption = DEFAULT_BOTS,
    *,
    printing: "PrintOptions",
    booklet: BookletOption = False,
    runtime: RuntimeOption = None,
    no_play: NoPlayOption = False,
    language: LanguageOption = None,
    project_directory: ProjectOption = None,
    choices: ImportOptions = DEFAULT_IMPORT_OPTIONS,
) -> None:
    """Playtest a deck, and make its cards, rulebook and website.

    Exits with 1 if the playtest fails, unless --force is given. The website holds the decks
    under `publish` in game.yaml, or by default the decks that are built.
    """
    if all_decks and deck_name:
        raise InputError(f"give either the deck '{deck_name}' or --all, not both")
    if published_decks and (all_decks or deck_name):
        raise InputError("--published chooses the decks; give it without a deck or --all")
    check_play_options(runtime, no_play)
    options = BuildOptions(
        PlaytestOptions(resolve_game_count(games, bots), players, seed, jobs, bots),
        printing,
        RulebookOptions(printing.paper, booklet, printing.low_ink),
        force,
        play=not no_play,
        runtime=runtime,
        fresh=fresh,
    )
    if is_spreadsheet_argument(deck_name, choices):
        project, *decks = open_deck(project_directory, deck_name, choices, language=language)
    else:
        project = open_project(project_directory, language)
        names = list_deck_names(project) if all_decks else [deck_name]
        decks = _load_decks(project, get_published_ids(project) if published_decks else names)
    is_batch = all_decks or published_decks
    directories = [
        output / d.id / d.edition if output and is_batch else resolve_output_directory(output, d)
        for d in decks
    ]
    site_directory = output / SITE_DIRECTORY.name if output else SITE_DIRECTORY
    if any(site_directory in (directory, directory.parent) for directory in directories):
        raise InputError(f"{site_directory} is the website's directory; rename the deck file")

    def load_edition(code: str) -> Project:
        if is_spreadsheet_argument(deck_name, choices):
            return open_deck(project_directory, deck_name, choices, language=code)[0]
        return open_project(project_directory, code)

    editions = load_site_editions(project, site_directory, load_edition, not output)
    show_diagnostics(report_dropped_editions(project, site_directory))
    with open_progress_bar(f"Playing {'every deck' if decks[1:] else decks[0].id}") as progress:
        targets = list(zip(decks, directories, strict=True))
        result = build_decks(project, targets, site_directory, editions, options, progress)
    if not output and not is_spreadsheet_argument(deck_name, choices):
        show_diagnostics(remove_orphans(project))
    built, sites = result.decks, result.sites
    if result.unchanged:
        typer.echo(
            "Nothing has changed since the last build, so its files are up to date.", err=True
        )
    for deck in built:
        _show_deck(deck, options, project_directory)
    show_published_columns(project)
    reported = {
        diagnostic
        for deck in built
        if not deck.is_withheld
        for diagnostic in deck.cards.diagnostics
    }
    published_ids = project.publish.decks if project.deck_files else ()
    for directory, site in sites.items():
        unreported = tuple(
            diagnostic for diagnostic in site.diagnostics if diagnostic not in reported
        )
        show_site(directory, replace(site, diagnostics=unreported), published_ids)
    show_publication(result.summary)
    if not result.is_complete():
        raise typer.Exit(2)
    raise typer.Exit(int(any(deck.is_withheld for deck in built)))


def _load_decks(project: Project, names: Iterable[str | None]) -> list[Deck]:
    decks = []
    diagnostics: list[Diagnostic] = []
    for deck_id in names:
        try:
            decks.append(load_deck(project, deck_id))
            diagnostics += decks[-1].diagnostics
        except InputError as error:
            diagnostics += error.diagnostics
    show_diagnostics(raise_on_errors(diagnostics))
    return decks


def _show_deck(built: BuiltDeck, options: BuildOptions, project_directory: Path | None) -> None:
    report_directory = get_playtest_directory(built.directory, built.deck)
    if built.playtest is None:
        typer.echo(f"{built.deck.name}: no playtest, as the deck has `game: none`.\n")
    else:
        show_verdict(built.playtest, project_directory)
        typer.echo(
            f"\n{report_directory / PLAYTEST_HTML_NAME}: charts, and every card's statistics."
        )
    typer.echo(f"{report_directory / MAKEUP_HTML_NAME}: its counts and curves, and sample hands.")
    if built.is_withheld:
        typer.echo(
            "The playtest failed, so no print files were made. To make them anyway: --force."
        )
        if previous_files := ", ".join(map(str, built.list_previous_print_files())):
            typer.echo(
                f"Older print files are still there, from before this playtest: {previous_files}"
            )
    else:
        if built.playtest is not None and built.playtest.verdict == "fail":
            typer.echo("The playtest failed. These were made only because of --force:")
        show_cards(built.cards, built.directory)
        show_rulebook(built.directory, built.rulebook, options.rulebook)
    typer.echo()
