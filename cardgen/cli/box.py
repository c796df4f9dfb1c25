"""The box command."""

from itertools import groupby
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
from cardgen.cli.number_options import create_millimetre_option
from cardgen.cli.printing import LowInkOption, PaperOption, SizeOption
from cardgen.cli.printing_results import ACTUAL_SIZE
from cardgen.cli.spreadsheet import DEFAULT_IMPORT_OPTIONS, add_spreadsheet_options
from cardgen.core.formatting import format_count
from cardgen.spreadsheets.options import ImportOptions
lazy from cardgen.catalog.formats.printer import format_paper_name
lazy from cardgen.core.artifacts import write_files
lazy from cardgen.faces.sizes import get_piece_noun
lazy from cardgen.sheets.box.builder import TuckBoxResult, build_tuck_boxes
lazy from cardgen.sheets.options import PrintOptions

commands = typer.Typer()


@commands.command()
@add_spreadsheet_options
def box(
    deck_name: DeckArgument = None,
    output: OutputOption = None,
    paper: PaperOption = "a4",
    size: SizeOption = None,
    sleeved: Annotated[bool, typer.Option("--sleeved", help="Leave room for sleeves.")] = False,
    thickness: Annotated[
        float | None,
        create_millimetre_option(
            "--thickness", 0.38, "The thickness of one unsleeved card. Default: 0.38."
        ),
    ] = None,
    low_ink: LowInkOption = False,
    language: LanguageOption = None,
    project_directory: ProjectOption = None,
    choices: ImportOptions = DEFAULT_IMPORT_OPTIONS,
) -> None:
    """Make tuck boxes that fit the deck: box.pdf."""
    options = PrintOptions(paper=paper, size=size, low_ink=low_ink)
    project, deck = open_deck(project_directory, deck_name, choices, language=language)
    directory = resolve_output_directory(output, deck)
    result = build_tuck_boxes(project, deck, options, thickness, sleeved)
    (file,) = write_files(directory, result.artifacts)
    _show_boxes(result, options.paper, file)


def _show_boxes(result: TuckBoxResult, paper: str, file: Path) -> None:
    show_diagnostics(result.artifacts.diagnostics)
    lines = []
    for pile, group in groupby(result.boxes, lambda box: box.pile):
        first, *rest = group
        box_count_text = f"{len(rest) + 1} boxes, each for up to" if rest else "1 box for"
        dimensions = f"{first.net.width:.1f} x {first.net.height:.1f} x {first.net.depth:.1f} mm"
        contents = format_count(first.card_count, get_piece_noun(pile.size, result.deck_size))
        lines.append((f"{box_count_text} {contents} ({dimensions})", pile.size.display_name))
    if len(lines) == 1:
        typer.echo(f"{file}: {lines[0][0]}.")
    else:
        typer.echo(f"{file}: {len(result.boxes)} boxes, for {len(lines)} sizes.")
        for line, size in lines:
            typer.echo(f"  {size}: {line}")
    typer.echo(
        f"  Print on {format_paper_name(paper)} card, {result.orientation}, {ACTUAL_SIZE}, one "
        "side only."
    )
    typer.echo("  Score the dashed lines, cut the solid one, and glue the two marked flaps.")
