"""A pool of worker processes that never outlive the command.

Each worker imports this module, so it stays light.
"""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing import get_context
from pathlib import Path
from typing import Any
lazy from multiprocessing.connection import Connection

from cardgen.core.diagnostics import CardgenError
from cardgen.core.interpreter import configure_gc

MAX_WORKERS = 61  # the most that Windows can wait on


def get_worker_count(jobs: int | None) -> int:
    return min(jobs or os.process_cpu_count() or 1, MAX_WORKERS)


class InProcessExecutor(Executor):
    """Runs each task as it is submitted."""

    def submit[TaskResult](
        self, fn: Callable[..., TaskResult], /, *args: Any, **kwargs: Any
    ) -> Future[TaskResult]:
        future: Future[TaskResult] = Future()
        try:
            future.set_result(fn(*args, **kwargs))
        except Exception as error:
            future.set_exception(error)
        return future


@contextmanager
def open_worker_pool(jobs: int | None) -> Iterator[Executor]:
    """The workers exit immediately if the block raises an exception or this process dies."""
    worker_count = get_worker_count(jobs)
    if worker_count == 1:
        yield InProcessExecutor()
        return
    context = get_context("fork") if _can_fork() else get_context("spawn")
    pipe_reader, pipe_writer = pipe = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(worker_count, context, initializer=_initialise_worker, initargs=pipe)
    try:
        with _defer_interrupts():
            for _ in range(worker_count):
                pool.submit(int)  # each task starts a worker
        yield pool
        pool.shutdown()
    except BrokenExecutor as error:
        raise CardgenError(
            "a worker process stopped without warning, perhaps for lack of memory; "
            "try again with --jobs 1"
        ) from error
    finally:
        pipe_writer.close()
        pool.shutdown()
        pipe_reader.close()


def _can_fork() -> bool:
    """A fork has its imports already, but is safe only on Linux and with no other thread."""
    return len(list(Path("/proc/self/task").glob("*"))) == 1


def map_in_order[Task, TaskResult](
    executor: Executor,
    function: Callable[[Task], TaskResult],
    tasks: Iterable[Task],
    max_pending: int,
) -> Iterator[TaskResult]:
    """Like `Executor.map`, but with at most `max_pending` tasks queued, so that memory use is
    bounded.
    """
    queued: deque[Future[TaskResult]] = deque()
    for task in tasks:
        queued.append(executor.submit(function, task))
        while queued and (len(queued) >= max_pending or queued[0].done()):
            yield queued.popleft().result()
    while queued:
        yield queued.popleft().result()


@contextmanager
def _defer_interrupts() -> Iterator[None]:
    """Workers inherit the signal mask, so that Ctrl-C cannot cause a traceback in one that is
    starting.
    """
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    previous_mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, previous_mask)


def _initialise_worker(pipe_reader: Connection, pipe_writer: Connection) -> None:
    def exit_on_pipe_close() -> None:
        with suppress(EOFError, OSError):
            pipe_reader.recv_bytes()
        os._exit(1)

    pipe_writer.close()  # this worker's copy, which would keep the pipe open
    configure_gc()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=exit_on_pipe_close, daemon=True).start()
