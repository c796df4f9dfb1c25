"""The export command."""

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
from cardgen.cli.number_options import create_integer_option, create_millimetre_option
from cardgen.cli.playtest_notice import PlaytestNotice
from cardgen.cli.printing import LowInkOption, SizeOption
from cardgen.cli.spreadsheet import DEFAULT_IMPORT_OPTIONS, add_spreadsheet_options
from cardgen.core.formatting import format_count, format_list
from cardgen.spreadsheets.options import ImportOptions
lazy from cardgen.core.artifacts import write_files
lazy from cardgen.export.deck_pdfs import plan_deck_files
lazy from cardgen.export.exporter import ExportOptions, ExportResult, build_export
lazy from cardgen.export.image_set import CSV_NAME
lazy from cardgen.export.services import SERVICES, ImageFormat
lazy from cardgen.export.tabletop import OBJECT_NAME

commands = typer.Typer()


@commands.command()
@add_spreadsheet_options
def export(
    deck_name: DeckArgument = None,
    *,
    to: Annotated[
        str,
        typer.Option(
            "--to",
            metavar="png|mpc|tgc|dtc|tts",
            help="Plain images, MakePlayingCards, The Game Crafter, DriveThruCards or Tabletop "
            "Simulator. The files go in a directory of this name.",
        ),
    ],
    output: OutputOption = None,
    size: SizeOption = None,
    base_url: Annotated[
        str | None,
        typer.Option(
            "--base-url", metavar="URL", help="For tts: the URL at which the images will be hosted."
        ),
    ] = None,
    bleed: Annotated[
        float | None, create_millimetre_option("--bleed", 3, "For png. Default: none.")
    ] = None,
    dpi: Annotated[
        int | None, create_integer_option("--dpi", 300, "For png. Default: 300.")
    ] = None,
    low_ink: LowInkOption = False,
    language: LanguageOption = None,
    project_directory: ProjectOption = None,
    choices: ImportOptions = DEFAULT_IMPORT_OPTIONS,
) -> None:
    """Make the files for a print service or a virtual table."""
    options = ExportOptions(
        to=to, size=size, base_url=base_url, low_ink=low_ink, bleed=bleed, dpi=dpi
    )
    notice = PlaytestNotice(project_directory, output)
    project, deck = open_deck(
        project_directory, deck_name, choices, language=language, on_load=notice.show_failure
    )
    directory = resolve_output_directory(output, deck)
    result = build_export(project, deck, options, directory)
    write_files(directory, result.artifacts)
    _show_export(result, options, directory / options.to)
    notice.show_reminder()


def _show_export(result: ExportResult, options: ExportOptions, directory: Path) -> None:
    show_diagnostics(result.artifacts.diagnostics)
    groups = result.groups
    image_count_text = format_count(
        sum(name.endswith(".png") for name in result.artifacts.files), "image"
    )
    if options.to == "tts":
        totals = {
            group.noun: sum(other.copy_count for other in groups if other.noun == group.noun)
            for group in groups
        }
        pieces = format_list(format_count(total, noun) for noun, total in totals.items())
        typer.echo(f"{directory}: {OBJECT_NAME} with {pieces}, and {image_count_text}.")
        if options.base_url:
            typer.echo(f"  Put the images online at {options.base_url}")
        typer.echo(f"  Copy {OBJECT_NAME} into Tabletop Simulator's Saves/Saved Objects directory.")
        return
    service = SERVICES.get(options.to)
    if service and service.accepts_pdf:
        for name, file_groups in plan_deck_files(groups).items():
            cards = sum(group.copy_count for group in file_groups)
            width, height = (
                side / file_groups[0].image_format.dpi
                for side in file_groups[0].image_format.file_pixel_size
            )
            pages = f"{2 * cards:,} pages of {width:g} x {height:g} inches"
            typer.echo(f"{directory / name}: {format_count(cards, 'card')}, on {pages}.")
        typer.echo("  Each back is followed by its front, as PDF/X-1a:2003 with at most 240% ink.")
    elif len(groups) == 1:
        typer.echo(
            f"{directory}: {image_count_text} of {_describe_pixel_format(groups[0].image_format)}."
        )
        typer.echo(f"  {CSV_NAME} gives each design's front, back and quantity.")
    else:
        typer.echo(f"{directory}: {image_count_text}.")
        for group in groups:
            typer.echo(
                f"  {format_count(group.copy_count, group.noun)} of size {group.label}: "
                f"{_describe_pixel_format(group.image_format)}"
            )
        typer.echo(f"  {CSV_NAME} gives each design's front, back, quantity and size.")
    if service:
        totals = {
            group.label: sum(other.copy_count for other in groups if other.label == group.label)
            for group in groups
        }
        orders = format_list(
            f"{format_count(total, 'card')} of size {size}" for size, total in totals.items()
        )
        typer.echo(f"  At {service.name}, order {orders}.")


def _describe_pixel_format(image_format: ImageFormat) -> str:
    width, height = image_format.file_pixel_size
    bleed = (
        f"with {min(image_format.bleed):.2f} mm of bleed"
        if any(image_format.bleed)
        else "with no bleed"
    )
    return (
        f"{width} x {height} px at {image_format.dpi} dpi, {bleed}"
        + ", turned upright" * image_format.is_rotated
    )
