"""Record the files that a game script depends on, whichever library reads them.

An audit hook reports what Python opens or lists. `os.stat` and native extensions raise no audit
event, so `sys.monitoring` also reports each path that the script's own code passes to a library.
"""

import gc
import os
import re
import site
import sys
import sysconfig
import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from types import CodeType, MethodDescriptorType
from typing import Any

import cardgen_engine
from cardgen.core.inputs import InputDigests, compute_digest

_MONITORING_TOOL_ID = 4  # one that Python does not reserve
_FILE_NAME = re.compile(r"[^\n]{1,250}\.[A-Za-z]\w{0,7}")
_STAT_MODULES = ("genericpath", "nt", "posix")
_NO_FILE_ACCESS_MODULES = ("builtins", "cardgen_engine", "cardgen_game")
_AUDITED_EVENTS = frozenset(
    {"exec", "open", "os.listdir", "os.scandir", "os.system", "sqlite3.connect", "subprocess.Popen"}
)


class FileAccessRecorder:
    def __init__(self, project_directory: Path, script_files: Collection[str]) -> None:
        """`script_files` are not recorded, as the ruleset's identity already has their text."""
        self._project_directory, self._script_files = project_directory, script_files
        self._digests: dict[Path, str] = {}  # at the first access
        self._read: set[Path] = set()
        self._written: set[Path] = set()

    @contextmanager
    def record(self) -> Iterator[None]:
        _install_hooks()
        _recorders.append(self)
        try:
            yield
        finally:
            _recorders.remove(self)

    def get_inputs(self) -> InputDigests:
        """A file that is written and never read, such as a log, is not an input."""
        inputs = {}
        for path in self._digests.keys() - (self._written - self._read):
            name = path.as_posix()
            with suppress(ValueError):  # on another drive
                name = path.relative_to(self._project_directory, walk_up=True).as_posix()
            if name not in self._script_files:
                inputs[name] = self._digests[path]
        return inputs

    def handle_audit_event(self, event: str, arguments: tuple[Any, ...], caller: str) -> None:
        target, is_import = arguments[0], caller.startswith("<frozen importlib")
        if event == "exec":
            if isinstance(target, CodeType) and is_user_file(target.co_filename):
                _monitor_calls(target)
        elif event == "open":
            # Bytecode is an artifact of its source, which is recorded when the import has finished.
            if (path := _to_path(target)) and not (is_import and "__pycache__" in path.parts):
                flags = arguments[2]
                if flags & (os.O_WRONLY | os.O_TRUNC | os.O_EXCL):
                    self._written.add(path)
                else:
                    self.add_read(path)
        elif event in ("os.listdir", "os.scandir"):
            if not is_import and (path := _to_path("." if target is None else target)):
                self.add_read(path)
        elif event == "sqlite3.connect":
            if (database := re.sub(r"^file:|\?.*", "", os.fsdecode(target))) != ":memory:":
                for suffix in ("", "-wal") if database else ():  # recent commits are in the log
                    self.add_candidate(database + suffix, is_path=True)
        else:
            command = arguments[1] if event == "subprocess.Popen" else target
            for part in command if isinstance(command, list | tuple) else [command]:
                for token in (os.fsdecode(part), *os.fsdecode(part).split()):
                    self.add_candidate(token)

    def add_read(self, path: Path) -> None:
        self._read.add(path)
        self._add_digest(path)

    def add_candidate(self, argument: object, is_path: bool = False) -> None:
        """Record `argument` if it names a file, or looks like the name of a missing one."""
        path = _to_path(argument)
        if path and path not in self._digests and not path.is_dir():
            is_path = (
                is_path or not isinstance(argument, str) or bool(_FILE_NAME.fullmatch(argument))
            )
            if is_path or path.is_file():
                self._add_digest(path)

    def _add_digest(self, path: Path) -> None:
        if path not in self._digests and is_user_file(str(path)):
            self._digests[path] = compute_digest(path)


# The last one records, on every thread, as a script may start its own.
_recorders: list[FileAccessRecorder] = []
_thread_state = threading.local()


def is_user_file(name: str) -> bool:
    """False for Python's own files, installed packages, devices and generated code."""
    return not name.startswith(("<", "/dev/", *_list_library_directories()))


@cache
def _list_library_directories() -> tuple[str, ...]:
    directories = (
        *(sysconfig.get_path(name) for name in ("stdlib", "platstdlib")),
        *site.getsitepackages(),
        site.getusersitepackages(),
        *cardgen_engine.__path__,
        str(Path(__file__).parents[1]),
    )
    return tuple(directory + os.sep for directory in directories)


def _to_path(value: object) -> Path | None:
    if isinstance(value, str | bytes | os.PathLike) and (name := os.fsdecode(value)):
        return Path(os.path.abspath(name))  # noqa: PTH100 - resolve() would follow links
    return None


@contextmanager
def _acquire_recorder() -> Iterator[FileAccessRecorder | None]:
    """None inside a hook, which opens files itself, and inside the garbage collector.

    The collector runs unrelated finalizers, such as those that delete temporary directories.
    """
    state = vars(_thread_state)
    if state.get("is_in_hook") or state.get("collector_phase") == "start":
        yield None
        return
    state["is_in_hook"] = True
    try:
        yield _recorders[-1] if _recorders else None
    finally:
        state["is_in_hook"] = False


@cache
def _install_hooks() -> None:
    _list_library_directories()  # it imports modules, which must not happen inside a hook
    gc.callbacks.append(lambda phase, _: setattr(_thread_state, "collector_phase", phase))
    sys.addaudithook(_handle_audit_event)
    sys.monitoring.use_tool_id(_MONITORING_TOOL_ID, "cardgen")
    sys.monitoring.register_callback(_MONITORING_TOOL_ID, sys.monitoring.events.CALL, _handle_call)


def _handle_audit_event(event: str, arguments: tuple[Any, ...]) -> None:
    if _recorders and event in _AUDITED_EVENTS:
        with _acquire_recorder() as recorder:
            if recorder:
                recorder.handle_audit_event(event, arguments, sys._getframe(1).f_code.co_filename)


def _monitor_calls(code: CodeType) -> None:
    sys.monitoring.set_local_events(_MONITORING_TOOL_ID, code, sys.monitoring.events.CALL)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            _monitor_calls(constant)


def _handle_call(_code: CodeType, _offset: int, function: object, argument: object) -> object:
    """A call site that passes no path is disabled, and costs nothing after its first call."""
    if function is os._exit:  # it would end the playtest with no verdict
        raise SystemExit
    module = str(getattr(function, "__module__", "")).partition(".")[0]
    if (
        not isinstance(argument, str | os.PathLike)
        or isinstance(function, MethodDescriptorType)
        or module in _NO_FILE_ACCESS_MODULES
    ):
        return sys.monitoring.DISABLE
    with _acquire_recorder() as recorder:
        if recorder:
            recorder.add_candidate(argument, is_path=module in _STAT_MODULES)
    return None
