"""The back offset of a print: the --back-offset option, else the one saved for the print setup."""

from cardgen.catalog.formats.printer import DuplexSetup, find_offset, load_offsets
from cardgen.catalog.model import Project
from cardgen.core.diagnostics import Diagnostic, InputError
from cardgen.sheets.geometry import Point
from cardgen.sheets.imposition.packing import Packing
from cardgen.sheets.options import PrintOptions, parse_offset

MIN_EDGE_CLEARANCE = 4.0  # mm from an edge


def choose_offset(
    project: Project, options: PrintOptions, packing: Packing | None
) -> tuple[Point, list[Diagnostic]]:
    if packing is None or options.layout != "duplex":
        message = f"--back-offset is for --layout duplex, and does nothing to {options.layout}"
        return (0.0, 0.0), [Diagnostic(message, level="warning")] if options.back_offset else []

    if options.back_offset is not None:
        offset = parse_offset(options.back_offset)
    else:
        setup = DuplexSetup(options.paper, packing.paper.orientation, options.flip)
        saved = load_offsets(project.directory)
        saved_offset = find_offset(saved, setup)
        if saved_offset is None:
            # Drivers rotate landscape pages in either direction, so one setup's offset does not
            # give another's.
            message = (
                f"no back offset is saved for {setup}, so the backs are not moved; "
                f"measure it with `{format_calibrate_command(setup)}`"
            )
            return (0.0, 0.0), [Diagnostic(message, level="warning")] if saved else []
        offset = saved_offset

    blocks = (sheet.block.move_by(*offset) for sheet in packing.sheets)
    clearance = min(map(packing.paper.compute_clearance, blocks), default=MIN_EDGE_CLEARANCE)
    description = f"a back offset of {offset[0]:g},{offset[1]:g} mm"
    if clearance < 0:
        raise InputError(
            f"{description} moves the backs off the paper; printers drift by 4 mm at most"
        )
    if clearance < MIN_EDGE_CLEARANCE:
        message = (
            f"{description} puts backs {clearance:.1f} mm from the edge, where few printers reach"
        )
        return offset, [Diagnostic(message, level="warning")]
    return offset, []


def format_calibrate_command(setup: DuplexSetup) -> str:
    arguments = ["cardgen calibrate"]
    arguments += [f"--paper {setup.paper}"] * (setup.paper != PrintOptions.paper)
    arguments += [f"--flip {setup.flip}"] * (setup.flip != PrintOptions.flip)
    arguments += ["--landscape"] * (setup.orientation == "landscape")
    return " ".join(arguments)
