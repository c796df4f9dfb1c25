"""Progress and diagnostics during a job. Any layer reports them; only the command line listens."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial

from cardgen.core.diagnostics import Diagnostic

ProgressListener = Callable[[str, int, int | None], None]  # job name, completed count, total count

_listener: ContextVar[ProgressListener | None] = ContextVar("listener", default=None)
diagnostic_listener: ContextVar[Callable[[Sequence[Diagnostic]], None] | None] = ContextVar(
    "diagnostic_listener", default=None
)


def report_progress(job: str, completed: int, total: int | None = None) -> None:
    if listener := _listener.get():
        listener(job, completed, total)


def report_diagnostics(diagnostics: Sequence[Diagnostic]) -> None:
    """For side effects, which must be reported even if the job then fails."""
    if listener := diagnostic_listener.get():
        listener(diagnostics)


def bind_listener[T](job: Callable[..., T]) -> Callable[..., T]:
    """Wrap `job` so that a worker process runs it with the current listener."""
    return partial(_run_with_listener, _listener.get(), job)


def _run_with_listener[T](
    listener: ProgressListener | None, job: Callable[..., T], *arguments: object
) -> T:
    with use_listener(listener):
        return job(*arguments)


@contextmanager
def use_listener(listener: ProgressListener | None) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
