"""Errors in game scripts, and the step budget that stops infinite loops."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence, Sized
from difflib import get_close_matches
from typing import Any, Final, NamedTuple

from cardgen_engine.kernel.formatting import format_list

MAX_STEPS: Final = 500_000  # loop iterations between one turn and the next
CHOICE_STEPS: Final = 25  # the step cost of a choice or a shuffle
ITEMS_PER_STEP: Final = 10  # of a comprehension or an infinite iterator
_PROFILED_STEPS: Final = 20_000


class ScriptLocation(NamedTuple):
    file: str  # relative to the project directory
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class GameScriptError(Exception):
    """A misuse of the game API.

    The message gives the cause and the fix, and the traceback the location.
    """


class GameSignal(BaseException):
    """The engine's control flow. No `except Exception` in a game script catches it."""


class FatalGameError(GameSignal):
    """An error that aborts the simulation, as further games would repeat it."""

    def __init__(self, message: str, location: ScriptLocation | None = None) -> None:
        super().__init__(message)
        self.location = location  # overrides the traceback's


class TurnLimitReached(GameSignal):
    """Ends the game as stalled."""


class StepBudget:
    """Counts steps, not seconds, so that a game stops at the same point on every machine."""

    def __init__(self) -> None:
        self.remaining_steps = MAX_STEPS
        self._iteration_counts: Counter[tuple[str, int] | None] = Counter()

    def reset(self, steps: int = MAX_STEPS) -> None:
        self.remaining_steps = steps
        if self._iteration_counts:
            self._iteration_counts.clear()

    def count_iteration(self, location: tuple[str, int] | None) -> None:
        """Count one iteration of the loop at `location`."""
        self.remaining_steps -= 1
        if self.remaining_steps < 0:
            self._iteration_counts[location] += 1
            if self.remaining_steps < -_PROFILED_STEPS:
                # Of the loops that are still running, the outermost has the fewest iterations.
                running = [
                    loop for loop, count in self._iteration_counts.items() if loop and count > 2
                ]
                outermost = min(running, key=self._iteration_counts.__getitem__, default=location)
                raise FatalGameError(
                    "this loop never ends, and begins no turn; see that its condition can change",
                    ScriptLocation(*outermost) if outermost else None,
                )

    def limit_iteration(self, iterable: Iterable[Any]) -> Iterable[Any]:
        """Count the items of `iterable` against the budget, unless it is known to be finite."""
        if isinstance(iterable, Sized) and not isinstance(iterable, range):
            return iterable
        if isinstance(iterable, range) and not iterable[MAX_STEPS:]:
            return iterable
        return self._count_items(iter(iterable))

    def _count_items(self, iterator: Iterator[Any]) -> Iterator[Any]:
        for count, item in enumerate(iterator, 1):
            if not count % ITEMS_PER_STEP:
                self.count_iteration(None)
            yield item


def describe_error(error: BaseException) -> str:
    if isinstance(error, RecursionError):  # its message varies with the depth of the caller
        return "RecursionError: effects set each other off without end"
    try:
        message = str(error).encode(errors="backslashreplace").decode()
    except Exception:  # a script's exception class may have a broken __str__
        message = ""
    if isinstance(error, GameScriptError | FatalGameError):
        return message
    return f"{type(error).__name__}: {message}".removesuffix(": ")


def require_valid_text(text: str) -> str:
    """Reject a lone surrogate, which no UTF-8 report can hold."""
    if not text.isascii():
        try:
            text.encode()
        except UnicodeEncodeError:
            raise GameScriptError(
                f"{text!a} is not valid text, as it has a lone surrogate"
            ) from None
    return text


def suggest_name(name: str, known_names: Sequence[str]) -> str:
    if matches := get_close_matches(name, known_names, 1):
        return f"did you mean {matches[0]!r}?"
    return f"it has {format_list(map(repr, known_names[:20]))}" if known_names else "it has none"
