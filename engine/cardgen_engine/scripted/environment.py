"""The builtins and modules that are replaced in a game script, so that its games are deterministic.

This is not a sandbox: the script has all of its user's permissions.
"""

import builtins
import itertools
import random
import sys
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import Any, Final, NoReturn

from cardgen_engine.kernel.errors import FatalGameError, StepBudget
from cardgen_engine.kernel.options import get_option_key

# The functions that the instrumented code calls.
LOOP_HOOK: Final = "_cardgen_loop"
ITERATION_HOOK: Final = "_cardgen_iterate"
SET_HOOK: Final = "_cardgen_set"

_SET_RETURNING_METHODS = "copy difference intersection symmetric_difference union"
_OPERATORS = "and or sub xor"


def _create_ordered_set_type(base: Any) -> Any:
    """Subclass `base` to iterate in sorted order.

    Python's order for a set of strings differs between processes.
    """

    def iterate_sorted(self: Any) -> Iterator[Any]:
        return iter(sorted(base.__iter__(self), key=get_option_key))

    def pop(self: Any) -> Any:
        item = next(iterate_sorted(self)) if self else base.pop(self)
        self.discard(item)
        return item

    def wrap_method(method: Callable[..., Any]) -> Callable[..., Any]:
        def call_method(self: Any, *others: Any) -> Any:
            result = method(self, *others)
            return result if result is NotImplemented else ordered(result)

        return call_method

    names = [
        *_SET_RETURNING_METHODS.split(),
        *(f"__{r}{op}__" for op in _OPERATORS.split() for r in ("", "r")),
    ]
    methods = {name: wrap_method(getattr(base, name)) for name in names} | {
        "__iter__": iterate_sorted
    }
    ordered = type(base.__name__, (base,), methods | ({"pop": pop} if base is set else {}))
    return ordered


OrderedSet = _create_ordered_set_type(set)
OrderedFrozenSet = _create_ordered_set_type(frozenset)


def _create_blocker(message: str) -> Callable[..., NoReturn]:
    def raise_error(*arguments: object, **keywords: object) -> NoReturn:
        raise FatalGameError(message)

    return raise_error


def _create_random_override() -> ModuleType:
    module = ModuleType("random")
    for name in random.__all__:
        blocker = _create_blocker(
            f"random.{name} does not follow the game's seed, so the game would not replay the "
            "same; use table.roll or a zone's shuffle"
        )
        setattr(module, name, random.Random if name == "Random" else blocker)
    return module


_RANDOM_OVERRIDE = _create_random_override()


def create_module_overrides(budget: StepBudget) -> dict[str, ModuleType]:
    """Infinite iterators count against `budget`, as C code such as `list` may consume them."""

    def limit_iterator(create_iterator: Callable[..., Iterator[Any]]) -> Callable[..., Any]:
        return lambda *args, **kwargs: budget.limit_iteration(create_iterator(*args, **kwargs))

    module = ModuleType("itertools")
    vars(module).update(vars(itertools))
    for name in ("count", "cycle", "repeat"):
        setattr(module, name, limit_iterator(getattr(itertools, name)))
    return {"itertools": module, "random": _RANDOM_OVERRIDE}


def create_builtins(budget: StepBudget, write_line: Callable[[str], None]) -> dict[str, Any]:
    def print_values(*values: object, sep: str | None = " ", **options: Any) -> None:
        if options.get("file") in (None, sys.stdout, sys.stderr):
            write_line((" " if sep is None else sep).join(map(str, values)))
        else:
            builtins.print(*values, sep=sep, **options)  # noqa: T201

    def create_iterator(source: Any, *sentinel: object) -> Any:
        return budget.limit_iteration(iter(source, *sentinel)) if sentinel else iter(source)

    return vars(builtins) | {
        LOOP_HOOK: budget.count_iteration,
        ITERATION_HOOK: budget.limit_iteration,
        SET_HOOK: OrderedSet,
        "set": OrderedSet,
        "frozenset": OrderedFrozenSet,
        "iter": create_iterator,
        "print": print_values,
        "input": _create_blocker("a game cannot ask at the keyboard; use player.choose"),
    }
