"""The summary of what cards and proof built, with printing instructions."""

import time
from pathlib import Path

from typer import echo

from cardgen.cli.common import show_diagnostics
from cardgen.core.formatting import format_count
lazy from cardgen.catalog.formats.printer import DuplexSetup, format_paper_name
lazy from cardgen.faces.sizes import get_piece_noun, parse_size
lazy from cardgen.sheets.cards import PDF_NAME, PrintRun
lazy from cardgen.sheets.imposition.back_offset import format_calibrate_command
lazy from cardgen.sheets.manifest.records import MANIFEST_NAME
lazy from cardgen.sheets.manifest.reprint import PreviousPrint
lazy from cardgen.sheets.proof.builder import ProofResult

ACTUAL_SIZE = 'at actual size (100%, not "fit to page")'
MAX_PREVIOUS_PRINTS_SHOWN = 5


def show_cards(run: PrintRun, directory: Path) -> None:
    show_diagnostics(run.diagnostics)
    if run.paper:
        _show_sheets(run, run.paper.orientation, directory / PDF_NAME)
    elif run.removals or run.manifest.only or not run.previous_print:
        echo("There is nothing to print.")
    else:
        echo(
            f"Nothing has changed since {_describe_previous_print(run.previous_print)}, so there "
            "is nothing to print."
        )
    if not run.artifacts:
        echo(f"{directory / PDF_NAME} is from a previous run, and was not changed.")
    if run.removals:
        echo("Take these out of the cards that you have:")
        for removal in run.removals:
            echo(f"  {removal.copies} x {removal.name} ({removal.card}): {removal.why}")
    if run.previous_print and run.paper and run.previous_print.manifest_content:
        echo(f"To make these sheets again, use --since {run.previous_print.name}")
    elif run.previous_print and not run.paper and run.previous_print.other_manifests:
        echo("Each run of `cards` or `build` counts as a print, and replaces manifest.json.")
        echo("If your cards came from an earlier print, give --since the code in its footer:")
        for path in run.previous_print.other_manifests[:MAX_PREVIOUS_PRINTS_SHOWN]:
            timestamp = time.strftime("%Y-%m-%d %H:%M", time.localtime(path.stat().st_mtime))
            echo(f"  {path.stem}, made {timestamp}: {path}")


def _show_sheets(run: PrintRun, orientation: str, file: Path) -> None:
    manifest = run.manifest
    deck_size = parse_size(manifest.size)
    since = f" since {_describe_previous_print(run.previous_print)}" if run.previous_print else ""
    extra = (
        f" and {format_count(run.second_face_count, 'second face')}"
        if run.second_face_count
        else ""
    )
    kinds = [
        (
            format_count(count, get_piece_noun(piece.size, deck_size)),
            piece.size.display_name + f" with {piece.bleed:g} mm of bleed" * bool(piece.bleed),
        )
        for piece, count in run.piece_counts.items()
    ]
    if len(kinds) == 1:
        summary = f"{kinds[0][0]}{since}{extra}, {kinds[0][1]}"
    else:
        summary = f"{format_count(run.card_count, 'piece')} in {len(kinds)} sizes{since}{extra}"
    single = manifest.layout == "single"
    paper = (
        format_count(manifest.pages, "page") if single else format_count(manifest.sheets, "sheet")
    )
    echo(f"{file}: {summary}, on {paper}.")
    for count, size in kinds if len(kinds) > 1 else ():
        echo(f"  {count}, {size}")
    if single:
        echo("  Each front is followed by its back, with trim and bleed boxes for a print shop.")
        if run.profile_name:
            echo(f"  It is PDF/X-1a:2003, in CMYK for the profile '{run.profile_name}'.")
        if len(kinds) > 1:
            echo("  Each page is its piece's size. For a file of one size, use --only size:SIZE.")
    else:
        sides = f"both sides, flipping on the {manifest.flip} edge"
        sides = sides if manifest.layout == "duplex" else "one side only"
        echo(
            f"  Print on {format_paper_name(manifest.paper)}, {orientation}, {ACTUAL_SIZE}, "
            f"{sides}."
        )
    if manifest.layout == "duplex":
        x, y = manifest.back_offset
        moved = f"Backs are moved by {x:g},{y:g} mm. " if x or y else ""
        command = format_calibrate_command(DuplexSetup(manifest.paper, orientation, manifest.flip))
        echo(f"  {moved}Try pages 1 and 2 first; if the backs are off, run `{command}`.")
    elif manifest.layout == "gutterfold":
        echo("  Fold on the dashed line with the print outside, glue, then cut from the front.")
    elif run.second_face_count:
        echo("  A second face goes in the same sleeve as its card, facing the other way.")
    if any(piece.outlined for piece in run.piece_counts):
        echo("  Cut or punch each token from the front, just inside its line.")
    echo(f"{file.with_name(MANIFEST_NAME)}: the record of this print ({run.code}), for --since.")


def show_proof(proof: ProofResult, file: Path) -> None:
    show_diagnostics(proof.artifacts.diagnostics)
    echo(
        f"{file}: {format_count(proof.face_count, 'face')} on "
        f"{format_count(proof.page_count, 'page')}."
    )
    echo("  The solid line is the cut. Keep important content inside the dashed line.")


def _describe_previous_print(previous_print: PreviousPrint) -> str:
    return (
        f"print {previous_print.name}" if previous_print.manifest_content else previous_print.name
    )
