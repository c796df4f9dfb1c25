"""The options of a decision at a `Table`, as the deciding seat can see them."""

from collections.abc import Hashable, Iterator
from enum import Enum
from typing import Any, Final

from cardgen_engine.kernel.decisions import DecisionRequest
from cardgen_engine.kernel.pieces import Card, Piece, Seat, Zone
from cardgen_engine.kernel.tracked_mapping import YesNoText

FACE_DOWN: Final = ("card", None)
PRIMITIVE_TYPES: Final = (str, int, float, bool, type(None))


class TableDecisionRequest(DecisionRequest):
    __slots__ = ("player_count",)

    def __init__(self, seat: int, prompt: str, options: list[Any], player_count: int) -> None:
        self.seat, self.prompt, self.options, self.hint = seat, prompt, options, -1
        self.player_count = player_count

    def get_labels(self) -> list[Hashable]:
        seat_mask = 1 << self.seat
        return [
            option._design.spec.id
            if type(option) is Card and option._known_mask & seat_mask
            else self._get_label(option)
            for option in self.options
        ]

    def group_equivalent_options(self) -> list[list[int]]:
        groups: dict[Hashable, list[int]] = {}
        for index, label in enumerate(self.get_labels()):
            option = self.options[index]
            zones = tuple(card._zone for card in iter_option_cards(option))
            groups.setdefault((label, zones, type(option) is Zone and option), []).append(index)
        return list(groups.values())

    def _get_label(self, option: Any) -> Hashable:
        if isinstance(option, PRIMITIVE_TYPES):
            if type(option) in (*PRIMITIVE_TYPES, YesNoText):
                return option
            # Another process cannot unpickle the script's own subclass, such as an IntEnum.
            return next(base(option) for base in (str, int, float) if isinstance(option, base))
        if type(option) is Card:
            return option._design.spec.id if option._known_mask >> self.seat & 1 else FACE_DOWN
        if isinstance(option, tuple | list):
            return tuple(map(self._get_label, option))
        if isinstance(option, Seat):
            return "seats on", (option._serial - self.seat) % self.player_count
        if type(option) is Zone:
            return "zone", option.name, self._get_label(option.owner)
        if any(not card._known_mask >> self.seat & 1 for card in iter_option_cards(option)):
            return type(option).__name__, *map(self._get_label, list_option_parts(option))
        return "other", get_option_name(option)


def get_option_name(option: object) -> str:
    """The name of a script-defined option.

    The default `str` is avoided, as it has a memory address.
    """
    name = getattr(option, "name", None) or getattr(option, "__name__", None)
    if isinstance(name, str):
        return name
    return type(option).__name__ if " at 0x" in (text := str(option)) else text


def list_option_parts(option: Any) -> list[Any]:
    """The pieces and primitive values in a script-defined option, such as a dataclass."""
    if isinstance(option, (*PRIMITIVE_TYPES, Piece, Enum)) or callable(option):
        return []
    if isinstance(option, set | frozenset):
        members = sorted(option, key=get_option_key)
    elif isinstance(option, dict):
        members = [part for pair in option.items() for part in pair]
    else:
        names = getattr(option, "__dict__", None) or getattr(option, "__slots__", ())
        members = [getattr(option, name, None) for name in names]
    flat = (
        item for part in members for item in (part if isinstance(part, tuple | list) else [part])
    )
    return [part for part in flat if isinstance(part, (*PRIMITIVE_TYPES, Piece))]


def iter_option_cards(option: Any) -> Iterator[Card]:
    if type(option) is Card:
        yield option
    elif not isinstance(option, PRIMITIVE_TYPES):
        for part in option if isinstance(option, tuple | list) else list_option_parts(option):
            yield from iter_option_cards(part)


def get_option_key(option: Any) -> Any:
    """A sortable key that identifies `option` across replays of the same game."""
    if isinstance(option, Piece):
        return type(option).__name__, option._serial
    if isinstance(option, tuple | list):
        return "tuple", tuple(map(get_option_key, option))
    if isinstance(option, int | float):
        return "number", option
    if isinstance(option, frozenset):
        return "set", tuple(sorted(map(get_option_key, option)))
    return ("text", option) if isinstance(option, str) else ("other", get_option_name(option))
