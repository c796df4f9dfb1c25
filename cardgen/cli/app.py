"""The cardgen command. Command modules import the heavy layers only when they run."""

import io
import os
import signal
import sys
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from cardgen import __version__
from cardgen.cli.common import EXIT_INTERRUPTED, ProgressPrinter, show_diagnostics
from cardgen.core import progress
from cardgen.core.diagnostics import CardgenError, Diagnostic, SourceLocation

# By module, in the order of --help.
COMMANDS = {
    "build": ("build",),
    "project": ("init", "import", "check", "schemas", "pages"),
    "translate": ("translate",),
    "census": ("list", "odds"),
    "printing": ("cards", "proof"),
    "calibrate": ("calibrate",),
    "box": ("box",),
    "export": ("export",),
    "rulebook": ("rulebook",),
    "site": ("site", "serve"),
    "playtest": ("playtest",),
    "replay": ("replay",),
    "compare": ("compare",),
    "sweep": ("sweep",),
    "tune": ("tune",),
    "play": ("play",),
    "scenario": ("scenario",),
}


def create_app(command: str = "") -> typer.Typer:
    """If `command` is known, only its module is loaded: loading all of them would slow startup."""
    app = typer.Typer(
        help="Print-ready cards, rulebooks, a website and playtests from one card database.",
        callback=_declare_global_options,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    for module in [
        name for name, command_names in COMMANDS.items() if command in command_names
    ] or COMMANDS:
        app.add_typer(import_module(f"cardgen.cli.{module}").commands)
    return app


def _show_version(requested: bool) -> None:
    if requested:
        typer.echo(f"cardgen {__version__}")
        raise typer.Exit


def _declare_global_options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    pass


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # any name prints in any locale
    previous_handler = signal.signal(signal.SIGTERM, signal.default_int_handler)  # as Ctrl-C
    try:
        with (
            progress.use_listener(ProgressPrinter()),
            progress.diagnostic_listener.set(show_diagnostics),
        ):
            create_app(*sys.argv[1:2])(prog_name="cardgen")
    except CardgenError as error:
        show_diagnostics(error.diagnostics)
        sys.exit(2)
    except OSError as error:  # such as a full temporary directory, inside a library
        location = SourceLocation(Path(os.fsdecode(error.filename))) if error.filename else None
        show_diagnostics(
            [Diagnostic(f"{error.strerror or error}; existing files are intact", location)]
        )
        sys.exit(2)
    except SystemExit as exit_request:
        if exit_request.code == EXIT_INTERRUPTED:
            typer.echo("\nStopped. No file was left half written.", err=True)
        raise
    finally:
        signal.signal(signal.SIGTERM, previous_handler)
