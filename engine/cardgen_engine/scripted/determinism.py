"""Checks that a game replays identically from its seed and its action log."""

from types import ModuleType
from typing import Any

from cardgen_engine.kernel.decisions import DecisionRequest
from cardgen_engine.kernel.errors import FatalGameError
from cardgen_engine.kernel.options import get_option_key
from cardgen_engine.kernel.pieces import Card, Seat, Zone
from cardgen_engine.kernel.result import GameResult
from cardgen_engine.kernel.table import TableEventListener
from cardgen_engine.scripted.loader import ScriptLoader
from cardgen_engine.scripted.program import Program

NONDETERMINISM_MESSAGE = "the game does not replay the same from its seed"


class NondeterminismError(FatalGameError):
    def __init__(self) -> None:
        super().__init__(
            f"{NONDETERMINISM_MESSAGE}, and first differs here; it may use the clock, or chance "
            "other than table.roll and shuffle, or keep something from an earlier game"
        )


class EventTrace(TableEventListener):
    """Records every event.

    Given an `expected` trace, it raises NondeterminismError at the first difference.
    """

    def __init__(self, expected: EventTrace | None = None) -> None:
        self._events: list[object] = []
        self._expected_events = expected._events if expected else None

    def on_turn(self, player: Seat) -> None:
        self._record_event(player.number)

    def on_move(self, card: Card, source: Zone) -> None:
        self._record_event(card._serial, card._zone._serial)

    def on_choice(self, request: DecisionRequest, option: Any, is_secret: bool) -> None:
        self._record_event(request.seat, request.prompt, get_option_key(request.options))

    def on_roll(self, sides: int, number: int) -> None:
        self._record_event(sides, number)

    def on_record(self, name: str, number: float) -> None:
        self._record_event(name, number)

    def on_end(self, result: GameResult) -> None:
        self._record_event(result.ending, result.winners)

    def _record_event(self, *event: object) -> None:
        index = len(self._events)
        self._events.append((event, [get_option_key(player.score) for player in self.table._seats]))
        if (
            self._expected_events is not None
            and self._expected_events[index : index + 1] != self._events[index:]
        ):
            raise NondeterminismError


def find_leaked_variable(
    program: Program, used: ScriptLoader, fresh: ScriptLoader
) -> FatalGameError | None:
    """The error for a module-level variable whose value in `used` differs from that in `fresh`."""
    for module_name, module in used.modules.items():
        initial = vars(fresh.modules.get(module_name, module))
        for name, value in vars(module).items():
            if name.startswith("__") or callable(value) or isinstance(value, ModuleType):
                continue
            is_changed = name not in initial or _serialise_state(value) != _serialise_state(
                initial[name]
            )
            if is_changed and (location := program.locate_first_use(name)):
                message = (
                    f"{NONDETERMINISM_MESSAGE}, as '{name}' keeps its value from one game to the "
                    "next"
                )
                return FatalGameError(f"{message}; set it inside play", location)
    return None


def _serialise_state(value: object) -> str:
    return (
        repr(value)
        if isinstance(value, dict | list | set | int | float | str)
        else repr(getattr(value, "__dict__", None))
    )
