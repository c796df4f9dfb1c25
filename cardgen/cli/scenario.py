"""The scenario command."""

from pathlib import Path
from typing import Annotated

import typer

from cardgen.cli.common import JsonOption, ProjectOption, open_project, show_diagnostics, show_json
from cardgen.core.diagnostics import Diagnostic, InputError, raise_on_errors
lazy from cardgen.catalog.files.discovery import YAML_EXTENSIONS
lazy from cardgen.catalog.scenarios import load_scenario
lazy from cardgen.playtest.scenario import run_scenario

commands = typer.Typer()


@commands.command()
def scenario(
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE...", help="Scenario files, or directories to search for them."
        ),
    ],
    tell: Annotated[bool, typer.Option("--tell", help="Print a transcript of every move.")] = False,
    as_json: JsonOption = False,
    project_directory: ProjectOption = None,
) -> None:
    """Play scripted positions, and check their expected results. Exits with 1 if one fails."""
    project = open_project(project_directory)
    runs = []
    diagnostics: list[Diagnostic] = []
    for file in files:
        for path in _find_scenario_files(file):
            try:
                loaded = load_scenario(project, path)
                diagnostics += loaded.deck.diagnostics
                runs.append((path, loaded.title, run_scenario(project, loaded)))
            except InputError as error:
                diagnostics += error.diagnostics
    show_diagnostics(raise_on_errors(diagnostics))

    if as_json:
        show_json(
            [
                {"file": str(path), "title": title, "ok": outcome.has_passed}
                | {
                    "problems": [str(diagnostic) for diagnostic in outcome.diagnostics],
                    **outcome.state,
                }
                for path, title, outcome in runs
            ]
        )
    else:
        for path, title, outcome in runs:
            typer.echo(f"{'ok  ' if outcome.has_passed else 'FAIL'}  {title} ({path})")
            transcript = (
                [line.text for line in outcome.transcript] if tell or not outcome.has_passed else []
            )
            for text in (*transcript, *outcome.diagnostics):
                typer.echo(f"      {text}")
    failed = sum(not outcome.has_passed for _, _, outcome in runs)
    if not as_json and len(runs) > 1:
        typer.echo(f"{len(runs) - failed} of {len(runs)} scenarios hold.")
    if failed:
        raise typer.Exit(1)


def _find_scenario_files(argument: Path) -> list[Path]:
    """A directory with no scenario files is returned itself, so that loading it
    reports an error.
    """
    descendants = sorted(argument.rglob("*")) if argument.is_dir() else []
    return [path for path in descendants if path.suffix.lower() in YAML_EXTENSIONS] or [argument]
