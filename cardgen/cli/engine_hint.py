"""Suggests the compiled engine after a slow run on the interpreted one."""

from collections.abc import Iterable
from time import monotonic

import typer

lazy from cardgen.catalog import Deck

SLOW_RUN_SECONDS = 20.0


class RunTimer:
    def __init__(self) -> None:
        self._start_time = monotonic()

    def suggest_compiled_engine(self, decks: Iterable[Deck]) -> None:
        is_slow = monotonic() - self._start_time >= SLOW_RUN_SECONDS
        if is_slow and any(deck.ruleset.is_faster_when_compiled() for deck in decks):
            typer.echo(
                "note: the compiled engine plays the same games about three times as fast; to get "
                "it, install cardgen again with the environment variable CARDGEN_COMPILE=1",
                err=True,
            )
