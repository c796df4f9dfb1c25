"""The options for reading a spreadsheet, and the summary of how it was read."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any

import typer

from cardgen.cli.option_groups import create_option_group
from cardgen.core.diagnostics import SourceLocation
from cardgen.core.formatting import format_count, format_list, format_truncated_list
from cardgen.spreadsheets.options import COPIES, MAIN_ROLES, NAME, TEXT, ImportOptions
from cardgen.spreadsheets.private_columns import REASON_EMPTY
lazy from cardgen.catalog import Pack, Project
lazy from cardgen.spreadsheets.columns import ColumnMapping
lazy from cardgen.spreadsheets.reader import ParsedSpreadsheet

DEFAULT_IMPORT_OPTIONS = ImportOptions()

_CHANGE_HINT = (
    "To change this, use --hide or --show with a heading, or --name-column, --text-column, "
    "--copies-column, --colour-column, --image-column or --sheet."
)


def _create_column_option(content: str, extra_help: str = "") -> Any:
    return typer.Option(
        metavar="C",
        help=f"A spreadsheet's column of {content}, by heading or letter, or none.{extra_help}",
    )


def _build_import_options(
    name_column: Annotated[str | None, _create_column_option("names")] = None,
    text_column: Annotated[
        list[str] | None,
        _create_column_option("text", " Repeat the option to join several columns."),
    ] = None,
    copies_column: Annotated[str | None, _create_column_option("counts")] = None,
    colour_column: Annotated[str | None, _create_column_option("colours")] = None,
    image_column: Annotated[str | None, _create_column_option("image files")] = None,
    hide: Annotated[
        list[str] | None,
        typer.Option(metavar="C", help="Do not print this column on the cards. Repeatable."),
    ] = None,
    show: Annotated[
        list[str] | None,
        typer.Option(
            metavar="C", help="Print a column that was detected as private notes. Repeatable."
        ),
    ] = None,
    sheet: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="The workbook sheet to read, or all for every sheet with cards. Repeatable.",
        ),
    ] = None,
    no_header: Annotated[
        bool, typer.Option("--no-header", help="The spreadsheet's first row is a card.")
    ] = False,
    encoding: Annotated[
        str,
        typer.Option(
            metavar="E", help="The encoding of a CSV file, such as cp1250. Default: detected."
        ),
    ] = "",
) -> ImportOptions:
    specified: list[Sequence[str | None]] = [
        [name_column],
        text_column or (),
        [copies_column],
        [colour_column],
        [image_column],
    ]
    columns = {
        role: tuple(filter(None, names)) for role, names in zip(MAIN_ROLES, specified, strict=True)
    }
    return ImportOptions(
        columns={role: names for role, names in columns.items() if names},
        sheets=tuple(filter(None, sheet or ())),
        encoding=encoding,
        has_header=not no_header,
        hide=tuple(hide or ()),
        show=tuple(show or ()),
    )


add_spreadsheet_options = create_option_group("choices", _build_import_options)


def describe_spreadsheet(
    spreadsheet: ParsedSpreadsheet, pack: Pack | None, advice: str = ""
) -> str:
    """Which sheets and columns were used. `pack` is the pack created from them."""
    sheets_by_roles: dict[tuple[tuple[str, str], ...], list[ColumnMapping]] = {}
    for columns in spreadsheet.tables:
        sheets_by_roles.setdefault(tuple(_describe_roles(columns)), []).append(columns)
    lines = []
    for roles, sheets in sheets_by_roles.items():
        names = list(dict.fromkeys(columns.sheet.name for columns in sheets))
        sheet_prefix = f"{_format_sheet_names(names)}, " if names[0] else ""
        rows = format_list(dict.fromkeys(columns.header.number for columns in sheets), "or")
        header = f"header in row {rows}" if sheets[0].header.number else "no header"
        lines += [f"Columns of {SourceLocation(spreadsheet.file)} ({sheet_prefix}{header}):"]
        lines += (_format_summary_line(role.replace("_", " "), heading) for role, heading in roles)
    lines += (
        _format_summary_line(label, text)
        for label, text in _describe_fields(spreadsheet, pack)
        if text
    )
    return "\n".join([*lines, f"  {advice or _CHANGE_HINT}"])


def show_published_columns(project: Project) -> None:
    """A linked sheet may have gained a sheet or a column that was not meant for players."""
    for pack in project.packs.values():
        if (spreadsheet := pack.spreadsheet) and pack.location.file != spreadsheet.file:
            sheets = f" ({_format_sheet_names(spreadsheet.sheet_names)})" * any(
                spreadsheet.sheet_names
            )
            fields = (
                f"; {label}: {text}"
                for label, text in _describe_visibility(spreadsheet, pack)
                if text
            )
            typer.echo(
                f"{SourceLocation(spreadsheet.file)}{sheets}: "
                f"{format_card_and_row_counts(spreadsheet)}{''.join(fields)}"
            )


def format_card_and_row_counts(spreadsheet: ParsedSpreadsheet) -> str:
    total = sum(record.copies for record in spreadsheet.records)
    return f"{format_count(total, 'card')} from {format_count(len(spreadsheet.records), 'row')}"


def _format_summary_line(label: str, text: str) -> str:
    return f"  {label + ': ':9}{text}"


def _describe_roles(columns: ColumnMapping) -> Iterator[tuple[str, str]]:
    defaults = {
        NAME: "none, so the cards have no title",
        TEXT: "none",
        COPIES: "none, so one of each",
    }
    headings = {
        role: ", ".join(map(columns.get_heading, indices))
        for role, indices in columns.roles.items()
    }
    return iter((defaults | headings).items())


def _format_sheet_names(names: Sequence[str]) -> str:
    return f"sheet{'s' * (len(names) > 1)} {format_list(map(repr, names))}"


def _describe_fields(
    spreadsheet: ParsedSpreadsheet, pack: Pack | None
) -> Iterator[tuple[str, str]]:
    yield (
        "fields",
        ", ".join(key for key in spreadsheet.labels if spreadsheet.hidden.get(key) != REASON_EMPTY),
    )
    if pack:
        yield from _describe_visibility(spreadsheet, pack)
    if pack and pack.inks and pack.colour_by in spreadsheet.labels:
        yield "inks", f"by {spreadsheet.get_label(pack.colour_by)}"


def _describe_visibility(spreadsheet: ParsedSpreadsheet, pack: Pack) -> Iterator[tuple[str, str]]:
    if pack.show is not None:
        yield (
            "shown",
            ", ".join(spreadsheet.get_label(key) for key in pack.show if key in spreadsheet.labels),
        )
        by_reason: dict[str, list[str]] = {}
        for key in (key for key in spreadsheet.labels if key not in pack.show):
            reason = spreadsheet.hidden.get(key, "not in `show`")
            by_reason.setdefault(reason, []).append(spreadsheet.get_label(key))
        yield (
            "hidden",
            ", ".join(
                f"{format_truncated_list(names)} ({reason})" for reason, names in by_reason.items()
            ),
        )
