"""Runs the CLI in the test process."""

import io
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from unittest.mock import patch

import pytest


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def text(self):
        return self.out + self.err


def run_cli(*arguments):
    from cardgen.cli.app import main

    with patch.object(sys, "argv", ["cardgen", *map(str, arguments)]):
        with pytest.raises(SystemExit) as exit_info:
            main()
        return exit_info.value.code or 0


def run_successfully(directory, *arguments):
    """Run the CLI in `directory` and assert status 0.

    For shared fixtures, which cannot use the function-scoped `cardgen` fixture.
    """
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    with chdir(directory), redirect_stdout(out), redirect_stderr(err):
        status = run_cli(*arguments)
    run = Run(status, *(stream.buffer.getvalue().decode() for stream in (out, err)))
    assert run.status == 0, run.text
    return run
