"""Options that several commands share, declared once. Typer has no such groups of its own."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any

Command = Callable[..., None]


def create_option_group(name: str, factory: Callable[..., object]) -> Callable[[Command], Command]:
    """A decorator that replaces a command's parameter `name` with the options of `factory`."""
    options = inspect.signature(factory).parameters

    def decorate(command: Command) -> Command:
        @wraps(command)
        def wrapper(**arguments: Any) -> None:
            group_value = factory(**{option: arguments.pop(option) for option in options})
            command(**arguments, **{name: group_value})

        parameters = [
            parameter.replace(kind=parameter.KEYWORD_ONLY)
            for declared in inspect.signature(command).parameters.values()
            for parameter in (options.values() if declared.name == name else [declared])
        ]
        wrapper.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        wrapper.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return wrapper

    return decorate
