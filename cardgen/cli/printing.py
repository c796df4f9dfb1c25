"""The cards and proof commands, and the options of all commands that print."""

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
)
from cardgen.cli.number_options import create_millimetre_option
from cardgen.cli.option_groups import create_option_group
from cardgen.cli.playtest_notice import PlaytestNotice
from cardgen.cli.printing_results import show_cards, show_proof
from cardgen.cli.spreadsheet import DEFAULT_IMPORT_OPTIONS, add_spreadsheet_options
from cardgen.core.diagnostics import has_errors
from cardgen.spreadsheets.options import ImportOptions
lazy from cardgen.core.artifacts import write_files
lazy from cardgen.pipeline.orphans import make_deck_marker
lazy from cardgen.sheets.cards import build_card_sheets
lazy from cardgen.sheets.options import PrintOptions
lazy from cardgen.sheets.proof.builder import build_proof

commands = typer.Typer()

PaperOption = Annotated[str, typer.Option("--paper", metavar="a4|letter|a3|a5", help="The paper.")]
LayoutOption = Annotated[
    str,
    typer.Option(
        "--layout",
        metavar="NAME",
        help="duplex: backs on the other side. fronts: no backs, for sleeves. gutterfold: fold "
        "and glue one side. single: a page for each side, for a print shop.",
    ),
]
FlipOption = Annotated[
    str,
    typer.Option(
        "--flip", metavar="long|short", help="The edge on which the printer flips sheets."
    ),
]
SizeOption = Annotated[
    str | None,
    typer.Option(
        "--size",
        metavar="NAME|WxH",
        help="standard, poker, bridge, mini, tarot, or mm such as 56x87 or '25 round', for "
        "the cards that have no size of their own. Default: the deck's.",
    ),
]
BleedOption = Annotated[
    float,
    create_millimetre_option(
        "--bleed", 3, "Extend artwork beyond each cut line, to hide misalignment. Try 3."
    ),
]
BackOffsetOption = Annotated[
    str | None,
    typer.Option(
        "--back-offset",
        metavar="X,Y",
        help="Move duplex backs right and down, in mm. Default: what calibrate saved.",
    ),
]
LowInkOption = Annotated[bool, typer.Option("--low-ink", help="Draw on white, to save ink.")]
NoCrossesOption = Annotated[
    bool,
    typer.Option(
        "--no-crosses", help="Leave the corner crosses off the cards; cut by the margins' marks."
    ),
]
CmykOption = Annotated[
    bool, typer.Option("--cmyk", help="With --layout single: PDF/X-1a, in CMYK.")
]
IccOption = Annotated[
    Path | None,
    typer.Option(
        "--icc",
        metavar="FILE",
        help="For --cmyk: the print shop's ICC profile. Default: SWOP, 240% ink.",
    ),
]
OnlyOption = Annotated[
    list[str] | None,
    typer.Option(
        "--only",
        metavar="pack:ID|card:ID|size:S",
        help="Print only these cards. Repeat the option, or use commas.",
    ),
]
SinceOption = Annotated[
    str | None,
    typer.Option(
        "--since",
        metavar="MANIFEST",
        help="Print only the cards that are new or changed since a previous print. Give the print "
        "code in its footer, its manifest.json, or deck:NAME if you own that deck as it is "
        "now.",
    ),
]


def _build_print_options(
    paper: PaperOption = "a4",
    layout: LayoutOption = "duplex",
    flip: FlipOption = "long",
    size: SizeOption = None,
    bleed: BleedOption = 0.0,
    back_offset: BackOffsetOption = None,
    low_ink: LowInkOption = False,
    no_crosses: NoCrossesOption = False,
    cmyk: CmykOption = False,
    icc: IccOption = None,
    only: OnlyOption = None,
    since: SinceOption = None,
) -> "PrintOptions":
    return PrintOptions(
        paper=paper,
        layout=layout,
        flip=flip,
        size=size,
        bleed=bleed,
        back_offset=back_offset,
        low_ink=low_ink,
        crosses=not no_crosses,
        cmyk=cmyk,
        icc=icc,
        only=tuple(only or ()),
        since=since,
    )


add_print_options = create_option_group("printing", _build_print_options)


@commands.command()
@add_spreadsheet_options
@add_print_options
def cards(
    deck_name: DeckArgument = None,
    output: OutputOption = None,
    *,
    printing: "PrintOptions",
    language: LanguageOption = None,
    project_directory: ProjectOption = None,
    choices: ImportOptions = DEFAULT_IMPORT_OPTIONS,
) -> None:
    """Make the sheets to print: cards.pdf and manifest.json."""
    notice = PlaytestNotice(project_directory, output)
    project, deck = open_deck(
        project_directory, deck_name, choices, language=language, on_load=notice.show_failure
    )
    directory = resolve_output_directory(output, deck)
    run = build_card_sheets(project, deck, printing, directory)
    write_files(directory, *run.artifacts, make_deck_marker(project, deck, directory))
    show_cards(run, directory)
    notice.show_reminder()


@commands.command()
@add_spreadsheet_options
def proof(
    deck_name: DeckArgument = None,
    output: OutputOption = None,
    paper: PaperOption = "a4",
    size: SizeOption = None,
    low_ink: LowInkOption = False,
    only: OnlyOption = None,
    boxes: Annotated[
        bool,
        typer.Option("--boxes", help="Draw each part's box and name, to place a frame by eye."),
    ] = False,
    language: LanguageOption = None,
    project_directory: ProjectOption = None,
    choices: ImportOptions = DEFAULT_IMPORT_OPTIONS,
) -> None:
    """Show each design with its cut and safe lines: proof.pdf.

    Each is shown in colour and in grey.
    """
    options = PrintOptions(paper=paper, size=size, low_ink=low_ink, only=tuple(only or ()))
    project, deck = open_deck(project_directory, deck_name, choices, language=language)
    directory = resolve_output_directory(output, deck)
    result = build_proof(project, deck, options, show_boxes=boxes)
    (file,) = write_files(directory, result.artifacts)
    show_proof(result, file)
    if has_errors(result.artifacts.diagnostics):
        raise typer.Exit(2)
