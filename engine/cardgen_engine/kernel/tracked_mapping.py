"""Read-only mappings of a card's fields and a deck's rules, which record every name that a game
reads.
"""

import re
from collections.abc import Iterator, Mapping
from copy import deepcopy
from typing import Any, NoReturn

from cardgen_engine.kernel.errors import GameScriptError, suggest_name

ALL_NAMES = "*"  # recorded when a game iterates over the whole mapping
_ABSENT: Any = object()


def normalise_name(name: object) -> str:
    """Give the same result for 'Mana cost', 'mana-cost' and 'mana_cost'."""
    return "_".join(re.findall(r"[^\W_]+", str(name).casefold())) or str(name)


class MissingKeyError(GameScriptError, KeyError):
    def __str__(self) -> str:
        return str(self.args[0])


class YesNoText(str):
    """A cell of yes or no: it equals its text, and is truthy only for yes."""

    def __bool__(self) -> bool:
        return self.lower() == "yes"


class TrackedMapping(Mapping[str, Any]):
    def __init__(
        self,
        noun: str,
        owner: str,
        values: Mapping[str, Any],
        names_read: set[str],
        blanks: Mapping[str, Any] | None = None,
    ) -> None:
        self._noun, self._owner, self._names_read = noun, owner, names_read
        self._values, self._blanks = values, blanks or {}
        self._cache: dict[str, Any] = {}

    def __getitem__(self, name: str) -> Any:
        value = self._cache[name] if name in self._cache else self._look_up(name)
        if value is _ABSENT:
            value = _find_value(self._blanks, name)
            if value is _ABSENT:
                suggestion = suggest_name(str(name), [*self._values, *self._blanks])
                raise MissingKeyError(f"{self._owner} has no {self._noun} {name!r}; {suggestion}")
        return value

    def get(self, name: str, default: Any = None, /) -> Any:
        value = self._cache[name] if name in self._cache else self._look_up(name)
        return default if value is _ABSENT else value

    def __contains__(self, name: Any) -> bool:
        return self.get(name, _ABSENT) is not _ABSENT

    def __iter__(self) -> Iterator[str]:
        self._names_read.add(ALL_NAMES)
        return iter(self._values)

    def __len__(self) -> int:
        self._names_read.add(ALL_NAMES)
        return len(self._values)

    def __repr__(self) -> str:
        return repr(dict(self))

    def __setitem__(self, name: str, value: object) -> NoReturn:
        raise GameScriptError(
            f"a {self._noun} cannot change in play; keep what changes in a variable"
        )

    def _look_up(self, name: str) -> Any:
        self._names_read.add(normalise_name(name))
        value = _find_value(self._values, name)
        self._cache[name] = deepcopy(value) if isinstance(value, list | dict) else value
        return self._cache[name]


def _find_value(values: Mapping[str, Any], name: str) -> Any:
    if name in values:
        return values[name]
    normalised = normalise_name(name)
    return next(
        (value for key, value in values.items() if normalise_name(key) == normalised), _ABSENT
    )
