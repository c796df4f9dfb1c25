"""Measures whole processes and creates their virtual environments. Needs Linux or macOS."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median

PEAK_UNIT = 1 if sys.platform == "darwin" else 1024  # of ru_maxrss, in bytes


@dataclass(frozen=True)
class Measurement:
    wall_seconds: float
    cpu_seconds: float
    peak_megabytes: float  # the peak of the largest process
    output: str


def measure_command(*command: object, inspect: Callable[[Path], None] | None = None) -> Measurement:
    """Run `command` in an empty directory, so that it finds nothing cached."""
    with tempfile.TemporaryDirectory() as directory, tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), cwd=directory, stdout=output)
        _, status, usage = os.wait4(process.pid, 0)
        wall_seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        if process.returncode:
            sys.exit(f"{command} failed:\n{output.read()}")
        if inspect:
            inspect(Path(directory))
        peak = usage.ru_maxrss * PEAK_UNIT / 1e6
        return Measurement(wall_seconds, usage.ru_utime + usage.ru_stime, peak, output.read())


def measure_interleaved(rounds: int, *runs: Callable[[], Measurement]) -> list[Measurement]:
    """Return the median times and maximum peak memory of each of `runs` over `rounds`.

    Runs are interleaved, so that system noise affects all of them.
    """
    results = zip(*([run() for run in runs] for _ in range(rounds)), strict=True)
    return [
        Measurement(
            median(measurement.wall_seconds for measurement in result),
            median(measurement.cpu_seconds for measurement in result),
            max(measurement.peak_megabytes for measurement in result),
            result[0].output,
        )
        for result in results
    ]


def create_virtualenv(
    directory: Path, *packages: object, python: str = sys.executable, **env: str
) -> Path:
    """Install `packages` in the virtual environment at `directory`, and return its
    `bin` directory.
    """
    if not directory.exists():
        if not shutil.which(python):
            sys.exit(f"{python} is needed; name it with --python313")
        subprocess.run([python, "-m", "venv", directory], check=True)
    install = [directory / "bin" / "pip", "install", "--quiet", *map(str, packages)]
    subprocess.run(install, check=True, env=os.environ | env)
    return directory / "bin"
