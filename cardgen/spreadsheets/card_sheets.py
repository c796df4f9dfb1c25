"""Select the sheets of a workbook that contain cards."""

from collections.abc import Sequence

from cardgen.core.diagnostics import (
    Diagnostic,
    InputError,
    Severity,
    SourceLocation,
    describe_unknown,
)
from cardgen.core.formatting import format_list
from cardgen.spreadsheets.header_row import find_header
from cardgen.spreadsheets.headings import normalise_heading, split_words
from cardgen.spreadsheets.options import ALL_SHEETS, ImportOptions
from cardgen.spreadsheets.private_columns import PRIVATE, classify_heading
from cardgen.spreadsheets.sheet import SheetRow, Worksheet

# A sheet whose name consists only of these words has no cards, regardless of its headings.
_NON_CARD_WORDS = frozenset(
    """note notes read me readme about info instructions help how to do todo rules rulebook
    setting settings config configuration options parameters setup variables constants defines
    changelog change log history version versions ideas scratch old archive archived backup
    unused summary stats statistics totals balance calculations analysis lookup lookups list
    lists legend key keywords glossary reference playtest playtests playtesting feedback
    credits template design designer dev game my and calc cut removed rejected retired testers
    playtesters contacts people budget expenses card cards notizen einstellungen regeln
    anleitung parametres reglages regles notas ajustes reglas impostazioni regole notatki
    ustawienia zasady""".split()  # noqa: SIM905
)
_INCONCLUSIVE_WORDS = {"list", "game", "my", "design", "and", "key", "me", "to", "do", "help"}
_INCONCLUSIVE_WORDS |= {"card", "cards", "people"}
_CONTACT_HEADINGS = {"email", "emailaddress", "phone", "phonenumber", "telephone"}
_SETTING_HEADINGS = {"setting", "parameter", "option", "variable", "property"}


def select_card_sheets(
    sheets: Sequence[Worksheet], options: ImportOptions, diagnostics: list[Diagnostic]
) -> list[Worksheet]:
    """The sheets that `options` names, or for "all" every sheet that appears to have cards; by
    default, the most likely one.
    """
    if not sheets:
        return []
    location = SourceLocation(sheets[0].file)
    by_name = {sheet.name.strip().lower(): sheet for sheet in sheets}
    requested = [name.strip().lower() for name in options.sheets]
    if missing := [name for name in requested if name not in by_name and name != ALL_SHEETS]:
        message = describe_unknown("sheet", missing[0], [sheet.name for sheet in sheets])
        raise InputError(Diagnostic(message, location))
    requested = requested or [n.strip().lower() for n in options.previous_sheets]
    named_sheets = [by_name[name] for name in dict.fromkeys(requested) if name in by_name]
    if named_sheets and ALL_SHEETS not in requested:
        return named_sheets

    non_empty = [sheet for sheet in sheets if sheet.rows]
    headers = {sheet.name: find_header(sheet.rows, options) for sheet in non_empty}
    scores = {name: header.role_count for name, header in headers.items()}
    reasons = {
        sheet.name: _find_skip_reason(sheet, *headers[sheet.name], options) for sheet in non_empty
    }
    candidates = [sheet for sheet in non_empty if not reasons[sheet.name] or sheet in named_sheets]
    best = max(
        candidates or non_empty or sheets,
        key=lambda sheet: (not sheet.hidden, scores.get(sheet.name, 0)),
    )
    chosen = candidates if candidates and ALL_SHEETS in requested else [best]

    def add_diagnostic(message: str, level: Severity) -> None:
        diagnostics.append(Diagnostic(message, location, level=level))

    names = {sheet.name for sheet in chosen}
    if unread_names := [sheet.name for sheet in candidates if sheet.name not in names]:
        add_diagnostic(
            f"only the sheet '{best.name}' was read, and there seem to be cards in "
            f"{format_list(map(repr, unread_names))} too; take every sheet with --sheet "
            f"{ALL_SHEETS}, or make another pack with --sheet '{unread_names[0]}'",
            "warning",
        )
    if skipped_names := [name for name, reason in reasons.items() if reason and name not in names]:
        described = format_list(f"'{name}' ({reasons[name]})" for name in skipped_names)
        fix = (
            "to add one, name each sheet that you want, as with "
            f"{options.format_sheet_option('NAME')}"
        )
        add_diagnostic(f"sheets left out: {described}; {fix}", "note")
    return chosen


def _find_skip_reason(
    sheet: Worksheet, header: SheetRow, role_count: int, options: ImportOptions
) -> str:
    words = {word for word in split_words(sheet.name) if not word.isdecimal()}
    has_non_card_name = words <= _NON_CARD_WORDS and (
        words == {"to", "do"} or bool(words - _INCONCLUSIVE_WORDS)
    )
    if sheet.hidden:
        return "hidden"
    if classify_heading(sheet.name) == PRIVATE:
        return "private, by its name"
    if has_non_card_name or words & {"notes", "settings"}:
        return "notes or settings, by its name"
    if split_words(sheet.name)[:2] == ["copy", "of"]:
        return "a copy, by its name"
    if _CONTACT_HEADINGS.intersection(map(normalise_heading, header.cells)):
        return "people's details"
    if _SETTING_HEADINGS.intersection(cell.lower() for cell in header.cells):
        return "settings"
    if options.has_header and not role_count:
        return "no column such as Name or Text"
    return "" if sheet.rows[-1].number > header.number else "no rows under its header"
