"""What the commands that make print files say about the deck's playtest."""

from pathlib import Path

from cardgen.cli.common import resolve_output_directory, show_diagnostics
from cardgen.core.diagnostics import Diagnostic
lazy from cardgen.catalog import Deck, Project
lazy from cardgen.playtest.commands import format_deck_argument, format_playtest_command
lazy from cardgen.playtest.status import get_playtest_directory, get_playtest_status


class PlaytestNotice:
    """A failure is the command's first line. A missing or stale playtest is its last."""

    def __init__(self, project_directory: Path | None, output_directory: Path | None) -> None:
        self._project_directory, self._output_directory = project_directory, output_directory
        self._reminders: list[Diagnostic] = []

    def show_failure(self, project: Project, deck: Deck) -> None:
        command = format_playtest_command(
            format_deck_argument(project, deck), self._project_directory, self._output_directory
        )
        # `playtest` may have written to its default directory, whatever this command's -o is.
        directories = (
            resolve_output_directory(self._output_directory, deck),
            resolve_output_directory(None, deck),
        )
        statuses = [
            get_playtest_status(get_playtest_directory(directory, deck), deck.untranslated, command)
            for directory in dict.fromkeys(directories)
        ]
        priority = ("failed", "passed", "stale", "missing", "not-needed")
        status = min(statuses, key=lambda status: priority.index(status.state))
        if status.warning and status.state == "failed":
            show_diagnostics([status.warning])
        elif status.warning:
            self._reminders.append(status.warning)

    def show_reminder(self) -> None:
        show_diagnostics(self._reminders)
