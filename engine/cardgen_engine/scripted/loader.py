"""Execute a game script's modules, with module state that no other load shares."""

import io
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout
from dis import opmap
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, Final

from cardgen_engine.kernel.errors import GameScriptError, GameSignal, StepBudget, describe_error
from cardgen_engine.scripted.environment import create_builtins, create_module_overrides
from cardgen_engine.scripted.modules import ModuleIndex

_PACKAGE: Final = "cardgen_game"


class _LineWriter(io.RawIOBase):
    def __init__(self, write_line: Callable[[str], None]) -> None:
        self._write_line = write_line

    def writable(self) -> bool:
        return True

    def write(self, content: Any) -> int:
        for line in bytes(content).decode(errors="replace").splitlines():
            self._write_line(line)
        return len(content)

    def close(self) -> None:
        """Ignored: later games write here too."""


class ScriptLoader:
    def __init__(
        self,
        index: ModuleIndex,
        code_by_file: Mapping[str, CodeType],
        budget: StepBudget,
        write_line: Callable[[str], None],
    ) -> None:
        self.modules: dict[str, ModuleType] = {}  # by dotted name
        self._index, self._code_by_file = index, code_by_file
        self._overrides = create_module_overrides(budget)
        self._builtins = create_builtins(budget, write_line) | {"__import__": self._import_module}
        self._stdout = io.TextIOWrapper(
            _LineWriter(write_line),  # type: ignore[type-var]
            "utf-8",
            "backslashreplace",
            line_buffering=True,
        )

    @contextmanager
    def guard_execution(self) -> Iterator[None]:
        """Capture `sys.stdout`, and convert a BaseException raised by the script into a
        GameScriptError.
        """
        try:
            with redirect_stdout(self._stdout):
                yield
        except Exception, SystemExit, GameSignal:
            raise
        except BaseException as error:
            if isinstance(error, KeyboardInterrupt) and not _is_raised_by_statement(error):
                raise
            raise GameScriptError(describe_error(error)).with_traceback(
                error.__traceback__
            ) from None
        finally:
            self._stdout.flush()

    def load_module(self, name: str) -> ModuleType:
        if name not in self._index:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        parent_name, _, child_name = name.rpartition(".")
        parent = self.load_module(parent_name) if name else None
        if name in self.modules:
            return self.modules[name]
        module = self.modules[name] = ModuleType(f"{_PACKAGE}.{name}".rstrip("."))
        sys.modules[module.__name__] = module  # where dataclasses look for it
        if file := self._index.files.get(name):
            vars(module).update(__builtins__=self._builtins, __file__=str(Path(file).absolute()))
            try:
                exec(self._code_by_file[file], vars(module))
            except BaseException:
                del self.modules[name]
                raise
        if parent:
            setattr(parent, child_name, module)
        return module

    def _import_module(
        self,
        name: str,
        globals: Mapping[str, Any] | None = None,
        locals: Mapping[str, Any] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        """The script's `__import__`."""
        if not level and name in self._overrides:
            return self._overrides[name]
        importer = str((globals or {}).get("__name__")).removeprefix(_PACKAGE).lstrip(".")
        resolved = self._index.resolve_import(self._index.files.get(importer, ""), name, level)
        if resolved is None:
            return __import__(name, None, None, fromlist or (), level)
        module = self.load_module(resolved)
        for child in fromlist or ():
            if (child_name := f"{resolved}.{child}".lstrip(".")) in self._index:
                vars(module).setdefault(child, self.load_module(child_name))
        return module if fromlist else self.load_module(resolved.partition(".")[0])


def _is_raised_by_statement(error: BaseException) -> bool:
    """False for Ctrl-C, which interrupts some other instruction."""
    traceback = error.__traceback__
    while traceback and traceback.tb_next:
        traceback = traceback.tb_next
    return traceback is not None and (
        traceback.tb_frame.f_code.co_code[traceback.tb_lasti] == opmap["RAISE_VARARGS"]
    )
