"""The calibrate command."""

from pathlib import Path
from typing import Annotated

import typer

from cardgen.cli.common import OutputOption, ProjectOption, open_project
from cardgen.cli.printing import FlipOption, PaperOption
from cardgen.cli.printing_results import ACTUAL_SIZE
from cardgen.core.diagnostics import InputError
lazy from cardgen.catalog.formats.printer import DuplexSetup, save_offset
lazy from cardgen.core import bundled
lazy from cardgen.core.artifacts import write_files
lazy from cardgen.sheets.calibration import build_calibration
lazy from cardgen.sheets.imposition.back_offset import format_calibrate_command
lazy from cardgen.sheets.options import PrintOptions, parse_offset

commands = typer.Typer()


@commands.command()
def calibrate(
    output: OutputOption = None,
    paper: PaperOption = "a4",
    flip: FlipOption = "long",
    landscape: Annotated[
        bool, typer.Option("--landscape", help="Calibrate for landscape sheets.")
    ] = False,
    back_offset: Annotated[
        str | None,
        typer.Option(
            "--back-offset",
            metavar="X,Y",
            help="Test an offset. If it is correct, the page reads 0,0.",
        ),
    ] = None,
    save: Annotated[
        str | None,
        typer.Option(
            "--save",
            metavar="X,Y",
            help="Save the measured offset in the project, for `cardgen cards`.",
        ),
    ] = None,
    project_directory: ProjectOption = None,
) -> None:
    """Measure how far your printer shifts backs: calibration.pdf."""
    options = PrintOptions(paper=paper, flip=flip)
    setup = DuplexSetup(options.paper, "landscape" if landscape else "portrait", options.flip)
    project = open_project(project_directory)
    if save is None:
        artifacts = build_calibration(project, setup, parse_offset(back_offset or "0,0"))
        (file,) = write_files(output or Path("build") / project.default_deck, artifacts)
        _show_calibration(setup, file)
        return
    if back_offset is not None:
        raise InputError(
            "--save stores an offset and --back-offset tests one; give only one of them"
        )
    if project_directory is None and project.directory.resolve() == bundled.PROJECT != Path.cwd():
        raise InputError(
            f"there is no project here to save it in; give `cardgen cards` --back-offset {save} "
            "each time, or make a project with `cardgen init`"
        )
    file = save_offset(project.directory, setup, parse_offset(save))
    typer.echo(f"Saved in {file}. Backs will move by {save} mm on {setup}.")


def _show_calibration(setup: DuplexSetup, file: Path) -> None:
    typer.echo(f"{file}: one sheet, for {setup}.")
    typer.echo(f"  Print it on both sides, {ACTUAL_SIZE}, and hold it to the light.")
    typer.echo(
        f"  Read X and Y from the back, then run `{format_calibrate_command(setup)} --save X,Y`."
    )
