import os
import pickle
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from cardgen.core.diagnostics import CardgenError
from cardgen.playtest.workers import map_in_order, open_worker_pool


def test_output_is_independent_of_job_count(cardgen, faulty_project, tmp_path):
    def build_reports(jobs, seed):
        directory = tmp_path / f"{jobs}-{seed}"
        options = ("--games", 130, "--jobs", jobs, "--seed", seed, "-o", directory)
        assert (
            cardgen("playtest", "teams", "--project", faulty_project.directory, *options).status
            == 0
        )
        return [(directory / name).read_bytes() for name in ("playtest.json", "playtest.html")]

    assert build_reports(1, 5) == build_reports(3, 5) != build_reports(1, 6)


@pytest.mark.slow
def test_result_size_does_not_grow_with_game_count(faulty_project):
    small_run_size, large_run_size = (
        len(pickle.dumps(faulty_project.run_playtest("plain", n, players=4).tables))
        for n in (300, 3000)
    )
    assert large_run_size < 1.5 * small_run_size


def test_task_queue_is_bounded_and_results_are_ordered():
    tasks = iter(range(1000))
    with ThreadPoolExecutor(3) as pool:
        results = map_in_order(pool, str, tasks, max_pending=4)
        assert [next(results) for _ in range(10)] == list("0123456789")
    assert next(tasks) <= 14


def test_a_worker_imports_only_the_engine():
    code = "import sys, cardgen.playtest.batch, cardgen.playtest.workers; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "cardgen_engine.kernel.ruleset" in modules
    assert not {"cardgen.catalog", "pydantic", "yaml", "jinja2", "reportlab"} & set(modules)


def test_worker_death_raises_error_with_hint():
    with pytest.raises(CardgenError, match="--jobs 1"), open_worker_pool(2) as pool:
        pool.submit(os._exit, 1).result()


BUSY_POOL_SCRIPT = """
import time
from cardgen.playtest.workers import open_worker_pool
try:
    with open_worker_pool(2) as pool:
        tasks = [pool.submit(exec, "import time; print(flush=True); time.sleep(100)") for _ in "ab"]
        tasks[0].result()
except KeyboardInterrupt:
    pass
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize("stop_method", ["ctrl-c", "killed"])
def test_busy_workers_exit_with_parent_process(stop_method):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(
        [sys.executable, "-c", BUSY_POOL_SCRIPT], start_new_session=True, **pipes
    ) as command:
        for _ in "ab":
            command.stdout.readline()
        if stop_method == "ctrl-c":
            os.killpg(command.pid, signal.SIGINT)
        else:
            command.kill()
        _, errors = command.communicate(timeout=50)  # the pipes close when the last worker ends
    assert b"Traceback" not in errors
