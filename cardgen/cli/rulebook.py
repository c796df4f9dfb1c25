"""The rulebook command."""

from pathlib import Path
from typing import Annotated

import typer

from cardgen.cli.common import (
    DeckArgument,
    LanguageOption,
    OutputOption,
    ProjectOption,
    open_deck,
    resolve_output_directory,
    show_diagnostics,
)
from cardgen.cli.printing import LowInkOption
from cardgen.cli.spreadsheet import DEFAULT_IMPORT_OPTIONS, add_spreadsheet_options
from cardgen.core.diagnostics import has_errors
from cardgen.core.formatting import format_count
from cardgen.spreadsheets.options import ImportOptions
lazy from cardgen.core.artifacts import ArtifactGroup, write_files
lazy from cardgen.pipeline.orphans import make_deck_marker
lazy from cardgen.rulebook import RulebookOptions, build_rulebook
lazy from cardgen.rulebook.builder import HTML_NAME, PDF_NAME, REFERENCE_NAME, count_pages

commands = typer.Typer()

RulebookPaperOption = Annotated[
    str,
    typer.Option(
        "--paper",
        metavar="a4|letter|a5|a3",
        help="The paper to print on. A3 is for booklets; otherwise it gives A4 pages.",
    ),
]
BookletOption = Annotated[
    bool,
    typer.Option(
        "--booklet",
        help="Lay out the rulebook as a booklet, two pages to a side, to fold and staple. A4 and "
        "A5 both give A5 pages on A4 sheets.",
    ),
]


@commands.command()
@add_spreadsheet_options
def rulebook(
    deck: DeckArgument = None,
    output: OutputOption = None,
    paper: RulebookPaperOption = "a4",
    booklet: BookletOption = False,
    low_ink: LowInkOption = False,
    language: LanguageOption = None,
    project: ProjectOption = None,
    choices: ImportOptions = DEFAULT_IMPORT_OPTIONS,
) -> None:
    """Write the rules of one deck as rulebook.pdf and rulebook.html."""
    options = RulebookOptions(paper, booklet, low_ink)
    loaded_project, loaded_deck = open_deck(project, deck, choices, language=language)
    directory = resolve_output_directory(output, loaded_deck)
    artifacts = build_rulebook(loaded_project, loaded_deck, options)
    write_files(directory, artifacts, make_deck_marker(loaded_project, loaded_deck, directory))
    show_rulebook(directory, artifacts, options)
    if has_errors(artifacts.diagnostics):
        raise typer.Exit(2)


def show_rulebook(directory: Path, artifacts: ArtifactGroup, options: "RulebookOptions") -> None:
    if PDF_NAME in artifacts.files:
        pages = count_pages(artifacts.files[PDF_NAME])
        if options.booklet:
            sheets = format_count(pages // 2, f"{options.sheet.name} sheet")
            summary = (
                f"a booklet of {sheets}. Print on both sides at actual size, flipping on the "
                "short edge; fold the stack, and staple the fold"
            )
        else:
            summary = format_count(pages, f"{options.page.name} page")
        typer.echo(f"{directory / PDF_NAME}: {summary}.")
    typer.echo(f"{directory / HTML_NAME}: the rules in one file, for a screen.")
    if REFERENCE_NAME in artifacts.files:
        typer.echo(
            f"{directory / REFERENCE_NAME}: reference cards for the players, to cut and fold."
        )
    show_diagnostics(artifacts.diagnostics)
