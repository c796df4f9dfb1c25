"""The translate command."""

import textwrap
from typing import Annotated

import typer

from cardgen.cli.common import JsonOption, ProjectOption, show_diagnostics, show_json
from cardgen.core.diagnostics import SourceLocation
from cardgen.core.formatting import format_count
lazy from cardgen.authoring.atomic_save import save_files
lazy from cardgen.authoring.translations import EditionUpdate, update_edition

commands = typer.Typer()


@commands.command()
def translate(
    language: Annotated[
        str, typer.Argument(metavar="LANG", help="A language code, such as de or pt-BR.")
    ],
    accept: Annotated[
        bool,
        typer.Option("--accept", help="Mark the outdated translations as up to date."),
    ] = False,
    as_json: JsonOption = False,
    project_directory: ProjectOption = None,
) -> None:
    """Create or update the translation file for a language.

    It keeps what you have translated, and lists what is missing or out of date.
    """
    update = update_edition(project_directory, language, accept)
    for file, text in update.files.items():
        save_files({}, (file, text.encode()))
    show_diagnostics(update.diagnostics)
    names_by_state = {
        state: [text.name for text in update.texts if text.state == state]
        for state in ("missing", "outdated")
    }
    if accept:
        names_by_state["outdated"] = []
    if as_json:
        show_json(
            {
                "language": update.code,
                **names_by_state,
                "phrases_missing": update.missing_phrase_count,
            }
        )
    else:
        _show_edition_update(update, names_by_state)


def _show_edition_update(update: EditionUpdate, names_by_state: dict[str, list[str]]) -> None:
    for heading, names in zip(("Missing", "Out of date"), names_by_state.values(), strict=True):
        if names:
            listing = f"{heading}: {', '.join(names)}"
            typer.echo(textwrap.fill(listing, 100, subsequent_indent="  ", break_on_hyphens=False))
    missing, outdated = map(len, names_by_state.values())
    for file in update.files:
        if file.suffix == ".po":
            phrases = format_count(update.missing_phrase_count, "phrase")
            typer.echo(f"{SourceLocation(file)}: {phrases} of the book and the site to translate.")
        else:
            texts = len(update.texts)
            done = f"{texts - missing - outdated:,} of {format_count(texts, 'text')}"
            typer.echo(
                f"{SourceLocation(file)}: {done} done, {missing:,} missing, {outdated:,} out of "
                "date."
            )
    if not update.files:
        typer.echo(f"The project is written in '{update.code}', and cardgen has its phrases.")
    elif update.texts:
        typer.echo(f"To make the edition: cardgen build --language {update.code}")
