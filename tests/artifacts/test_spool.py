"""`Spool`, which buffers output files on disk until they are written."""

import errno
import random
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

from cardgen.catalog import load_deck
from cardgen.core.artifacts import ArtifactGroup, Spool, run_with_spool_directory, write_files
from cardgen.core.diagnostics import OutputError
from cardgen.sheets.cards import build_card_sheets
from cardgen.sheets.options import PrintOptions

LARGE_CONTENT = random.Random(1).randbytes(2_500_000)


def test_spooled_files_are_invisible_until_written_and_then_complete(tmp_path):
    out = tmp_path / "build/deck"
    spool = Spool(out)
    spool["a/first"], spool["empty"] = b"1", b""
    assert spool["a/first"] == b"1"
    with spool.open_entry("large") as file:
        file.writelines((LARGE_CONTENT[:7], LARGE_CONTENT[7:]))
    assert not list(tmp_path.iterdir())
    paths = write_files(out, ArtifactGroup("export", spool))
    assert [path.read_bytes() for path in paths] == [b"1", b"", LARGE_CONTENT]


def test_full_disk_raises_output_error_and_discards_partial_file(tmp_path):
    spool = Spool(tmp_path)
    with pytest.raises(OutputError, match="free some space"), spool.open_entry("half") as file:
        file.write(b"part")
        raise OSError(errno.ENOSPC, "No space left on device")
    assert dict(spool) == {}


def test_worker_files_reach_parent_process_as_a_spool(tmp_path, soloverse):
    job = (
        soloverse,
        load_deck(soloverse, "core"),
        PrintOptions(only=("card:nou",)),
        tmp_path / "out",
    )
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        files = (
            pool.submit(run_with_spool_directory, tmp_path, build_card_sheets, *job)
            .result()
            .artifacts[0]
            .files
        )
    assert isinstance(files, Spool)
    assert dict(files) == dict(build_card_sheets(*job).artifacts[0].files)
