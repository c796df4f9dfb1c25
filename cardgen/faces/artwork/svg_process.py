"""Runs resvg in a subprocess, because some SVGs make it abort or run for hours.

This file is also the subprocess's script, so it must not import cardgen.
"""

import atexit
import os
import pickle
import subprocess
import sys
from contextlib import suppress
from functools import cache
from threading import Timer
from typing import Any

TIMEOUT_SECONDS = 60


def render_png(**options: Any) -> bytes:
    """Return the PNG from `resvg_py.svg_to_bytes(**options)`.

    Raises ValueError with the reason on failure.
    """
    process = _get_process(os.getpid())
    assert process.stdin and process.stdout
    watchdog = Timer(TIMEOUT_SECONDS, process.kill)
    watchdog.start()
    response: bytes | str | None = None
    try:
        with suppress(EOFError, OSError, pickle.UnpicklingError):
            pickle.dump(options, process.stdin)
            process.stdin.flush()
            response = pickle.load(process.stdout)
    finally:
        watchdog.cancel()
        if response is None:
            _kill_process(process)
            _get_process.cache_clear()
    if isinstance(response, bytes):
        return response
    raise ValueError(response or f"it needs too much memory, or over {TIMEOUT_SECONDS} seconds")


@cache
def _get_process(_pid: int) -> subprocess.Popen[bytes]:
    """Cached by `_pid`, because a forked worker must not share its parent's subprocess."""
    pipe, command = subprocess.PIPE, [sys.executable, "-P", __file__]
    process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
    atexit.register(_kill_process, process)
    return process


def _kill_process(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), process:
        process.kill()


def _serve_requests() -> None:
    """Handle render requests until the parent's end of the pipe closes for any reason."""
    import resvg_py

    while True:
        options = pickle.load(sys.stdin.buffer)
        try:
            response: bytes | str = bytes(resvg_py.svg_to_bytes(**options))
        except ValueError as error:
            response = str(error)
        pickle.dump(response, sys.stdout.buffer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve_requests()
