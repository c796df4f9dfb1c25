"""The commands that start a project, fill it, and check and list what it holds."""

from pathlib import Path
from typing import Annotated

import typer

from cardgen.cli.common import ProjectOption, is_spreadsheet_argument, show_diagnostics
from cardgen.cli.spreadsheet import (
    DEFAULT_IMPORT_OPTIONS,
    add_spreadsheet_options,
    describe_spreadsheet,
    format_card_and_row_counts,
)
from cardgen.core.diagnostics import InputError, SourceLocation
from cardgen.core.formatting import format_count, format_shell_command, quote_shell_argument
from cardgen.spreadsheets.options import ImportOptions
lazy from cardgen.authoring.github_pages import set_up_pages
lazy from cardgen.authoring.importer import ImportResult, import_sheet, link_sheet
lazy from cardgen.authoring.schemas import build_schemas
lazy from cardgen.authoring.starters import init_project
lazy from cardgen.catalog.files.discovery import find_project
lazy from cardgen.core.artifacts import write_files
lazy from cardgen.pipeline.check import check_project

commands = typer.Typer()

_STARTERS_HELP = (
    "blank: a few commented cards, with no playtest. classic: Crazy Eights with 52 cards. "
    "trick-taking: Hearts. drafting: a pick-and-pass game. "
    "deck-builder: a game with its own art, icons, frames and tokens. "
    "Those three each have a spreadsheet of cards and a short Python file that plays them. "
    "soloverse: the bundled game, with the examples that its book shows."
)


@commands.command()
def init(
    directory: Annotated[Path, typer.Argument(metavar="DIR", help="The new project's directory.")],
    starter: Annotated[str, typer.Option("--from", metavar="NAME", help=_STARTERS_HELP)] = "blank",
) -> None:
    """Make a new project that builds at once. It never overwrites a file."""
    files = init_project(directory, starter)
    sheets = [str(file) for file in files if file.suffix == ".csv"]
    games = [file for file in files if file.suffix == ".py"]
    cards = " and ".join(sheets) or directory / "card_data"
    typer.echo(f"Made a {starter.lower()} project. Its cards are in {cards}.")
    for game in games:
        typer.echo(f"{game} plays them, by the rules in {directory / 'card_data' / 'decks'}.")
    typer.echo("To playtest and print them:" if games else "To print them:")
    if directory != Path():
        typer.echo(f"  cd {quote_shell_argument(directory)}")
    typer.echo("  cardgen build")
    if games:
        typer.echo("To play against bots:\n  cardgen play")
    if not sheets:
        typer.echo("To use a spreadsheet, put it in the project:")
        typer.echo("  cardgen import FILE --pack my-cards --link")


@commands.command("import")
@add_spreadsheet_options
def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A CSV, TSV, xlsx or ods file.")],
    pack: Annotated[str, typer.Option(metavar="ID", help="The id of the pack and its deck.")],
    link: Annotated[
        bool,
        typer.Option("--link", help="Read the spreadsheet on every run instead of copying it."),
    ] = False,
    project_directory: Annotated[
        Path | None,
        typer.Option(
            "--project", metavar="DIR", help="The project. Default: the current directory."
        ),
    ] = None,
    choices: ImportOptions = DEFAULT_IMPORT_OPTIONS,
) -> None:
    """Turn a spreadsheet into a pack and a deck.

    With --link, the pack reads the spreadsheet on every run. Without it, the pack is a copy of
    one sheet, or of those that --sheet names: import again after each change, and what you have
    added is kept.
    """
    result = (link_sheet if link else import_sheet)(project_directory, file, pack, choices)
    show_diagnostics(result.diagnostics)
    _show_import(result, link)
    project_option = (
        f" --project {quote_shell_argument(project_directory)}" if project_directory else ""
    )
    typer.echo(f"To print them: cardgen cards {result.pack}{project_option}")
    if result.deck_file:
        _show_next_steps(result, project_option)


@commands.command()
def check(
    deck: Annotated[
        str | None,
        typer.Argument(metavar="[DECK]", help="A deck's name or file. Default: the whole project."),
    ] = None,
    project_directory: ProjectOption = None,
) -> None:
    """Report every error in the data, layout, rules and examples."""
    if is_spreadsheet_argument(deck, DEFAULT_IMPORT_OPTIONS):
        raise InputError(f"to check a spreadsheet, print it: {format_shell_command('cards', deck)}")
    result = check_project(project_directory, deck)
    show_diagnostics(result.diagnostics)
    errors, warnings = result.count_diagnostics("error"), result.count_diagnostics("warning")
    diagnostic_counts = [
        format_count(n, level) for n, level in ((errors, "error"), (warnings, "warning")) if n
    ]
    sizes = {
        "design": result.design_count,
        "deck": result.deck_count,
        "example": result.example_count,
    }
    sizes["other edition"] = result.edition_count
    checked_text = ", ".join(format_count(number, noun) for noun, number in sizes.items() if number)
    scope = f" in {checked_text}" if checked_text and not errors else ""
    typer.echo(f"{result.name}: {' and '.join(diagnostic_counts) or 'no errors'}{scope}.")
    if errors:
        raise typer.Exit(2)


@commands.command()
def schemas(
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="Where to write.")
    ] = Path("schemas"),
) -> None:
    """Write JSON Schemas, so that editors check your data files.

    init writes them too. Run this in the project's directory after an upgrade.
    """
    for path in write_files(output, build_schemas()):
        typer.echo(path)


@commands.command()
def pages(project_directory: ProjectOption = None) -> None:
    """Write a workflow that publishes the website with GitHub Pages.

    It installs a copy of this cardgen, which is written beside it. Run this again after an upgrade.
    """
    files = set_up_pages(find_project(project_directory or Path(), []))
    show_diagnostics(files.diagnostics)
    typer.echo(
        f"{SourceLocation(files.workflow)}: builds the published decks and their site, at each "
        "push."
    )
    typer.echo(f"{SourceLocation(files.wheel)}: the cardgen that it installs.")
    typer.echo("To publish, with the project's directory as the root of a GitHub repository:")
    typer.echo("  1. In its settings, under Pages, set the source to GitHub Actions.")
    typer.echo("  2. Commit the .github directory, and push to main or master.")


def _show_next_steps(result: ImportResult, project_option: str) -> None:
    typer.echo(f"With a rulebook and a website: cardgen build {result.pack}{project_option}")
    if result.project.default_deck != result.pack:
        typer.echo(
            f"A command that names no deck uses '{result.project.default_deck}'. To change that, "
            f"write 'default_deck: {result.pack}' in card_data/game.yaml."
        )
    if result.sample_files:
        files = " and ".join(str(SourceLocation(file)) for file in result.sample_files)
        typer.echo(f"To remove the sample cards, then delete {files}.")


def _show_import(result: ImportResult, link: bool) -> None:
    pack = result.project.packs.get(result.pack)
    advice = "To change this, write `hide`, `show`, `columns` or `sheets` in the pack." * link
    typer.echo(describe_spreadsheet(result.spreadsheet, pack, advice))
    linked = ", read again on every run" * link
    typer.echo(
        f"{SourceLocation(result.pack_file)}: {format_card_and_row_counts(result.spreadsheet)}"
        f"{linked}"
    )
    if changes := result.changes:
        counts = (
            f"{changes.added} new, {len(changes.changed)} changed, {len(changes.removed)} removed"
        )
        typer.echo(f"  {counts}" + f" ({', '.join(changes.removed)})" * bool(changes.removed))
        for name, old_values in changes.changed.items():
            typer.echo(f"  {name}: {'; '.join(old_values) or 'only additions'}")
    if result.backup:
        restore_hint = "to restore it, copy it over the pack"
        typer.echo(
            f"{SourceLocation(result.backup)}: a backup of the previous pack; {restore_hint}"
        )
    if result.deck_file:
        typer.echo(f"{SourceLocation(result.deck_file)}: a deck of them")
    if result.copied_image_count:
        typer.echo(
            f"art/{result.pack}: {format_count(result.copied_image_count, 'image')} copied in"
        )
