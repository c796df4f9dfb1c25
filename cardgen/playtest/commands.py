"""Commands that the reader can paste into a shell."""

from pathlib import Path
from typing import NamedTuple

from cardgen.catalog import Deck, Project
from cardgen.core.diagnostics import SourceLocation
from cardgen.core.formatting import format_shell_command
from cardgen.playtest.options import DEFAULT_BOTS, DEFAULT_SEED
lazy from cardgen_engine.kernel.advice import Advice


def format_deck_argument(project: Project, deck: Deck) -> str:
    """The id of `deck` if it is one of the project's decks, otherwise the path to its file."""
    if deck.location is None or deck.location.file == project.deck_files.get(deck.id):
        return deck.id
    return str(SourceLocation(deck.location.file))


def format_playtest_command(
    deck: str, project: Path | None = None, output: Path | None = None
) -> str:
    return format_shell_command(
        *("playtest", deck),
        *(("--project", project) if project else ()),
        *(("-o", output) if output else ()),
    )


class GameReference(NamedTuple):
    player_count: int
    game_index: int  # 0-based
    bots: str = ""  # if they differ from the playtest's
    show_hands: bool = False  # the finding is visible only with `--hands`


class CommandBuilder(NamedTuple):
    """Formats commands that reproduce the games of one playtest."""

    deck: str
    seed: int
    bots: str

    def format_replay(self, example: GameReference, project: Path | None = None) -> str:
        bots = example.bots or self.bots
        return format_shell_command(
            *("replay", self.deck, "--players", example.player_count),
            *("--seed", self.seed, "--game", example.game_index + 1),
            *(("--bots", bots) if bots != DEFAULT_BOTS else ()),
            *(("--hands",) if example.show_hands else ()),
            *(("--project", project) if project else ()),
        )

    def format_remedy(
        self, advice: Advice, players: int | None, project: Path | None = None
    ) -> str:
        name, *options = advice.command
        inherited_options = {
            "--players": players,
            "--seed": self.seed if self.seed != DEFAULT_SEED else None,
            "--bots": self.bots if self.bots != DEFAULT_BOTS else None,
            "--project": project,
        }
        extra_options = [
            (key, value)
            for key, value in inherited_options.items()
            if value is not None and key not in options
        ]
        deck = ("--base", self.deck) if name == "sweep" else (self.deck,)
        return format_shell_command(
            name, *deck, *(argument for pair in extra_options for argument in pair), *options
        )
