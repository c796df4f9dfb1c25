"""A generated file that the user has edited is never replaced without a copy."""

import errno
import re
import shutil
from pathlib import Path

import pytest

from cardgen.core.artifacts import ArtifactGroup, write_files
from cardgen.core.diagnostics import OutputError
from tests.artifacts.test_writing import read_visible_files
from tests.faces.helpers import write_project


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "name"),
    [
        (["cards"], "manifest.json"),
        (["box"], "box.pdf"),
        (["export", "--to", "png"], "cards.csv"),
        (["schemas"], "frame.json"),
        (["site"], "index.html"),
        (["build", "--jobs", 1], "makeup.html"),
    ],
)
def test_a_command_prints_the_path_of_the_copy(cardgen, tmp_path, arguments, name):
    write_project(tmp_path, [{}])
    assert "edited" not in cardgen(*arguments).text
    file = min(tmp_path.rglob(name), key=lambda path: len(path.parts))
    generated = file.read_bytes()
    file.write_bytes(b"my edit")
    run = cardgen(*arguments)
    (backup,) = re.findall(r"saved as (.*)", run.err)
    assert Path(backup).read_bytes() == b"my edit"
    assert not Path(backup).resolve().is_relative_to(tmp_path / "build/site")
    assert file.read_bytes() == generated
    assert "edited" not in cardgen(*arguments).text


def test_an_earlier_copy_is_never_overwritten(tmp_path):
    for edit in (b"first", b"second", b"first"):
        write_files(tmp_path, ArtifactGroup("tune", {"tuned.yaml": b"generated"}))
        (tmp_path / "tuned.yaml").write_bytes(edit)
    write_files(tmp_path, ArtifactGroup("tune", {"tuned.yaml": b"new"}))
    assert read_visible_files(tmp_path) == {
        "tuned.yaml": b"new",
        "cardgen-backups/tuned.1.yaml": b"first",
        "cardgen-backups/tuned.2.yaml": b"second",
    }


def test_edited_pages_of_a_site_and_its_editions_leave_the_published_directory(tmp_path):
    for directory in (tmp_path / "site", tmp_path / "site/de"):
        write_files(directory, ArtifactGroup("site", {"index.html": b"1", "cards/cut.html": b"1"}))
        (directory / "index.html").write_bytes(b"edit")
        (directory / "cards/cut.html").write_bytes(b"spoiler")
        write_files(directory, ArtifactGroup("site", {"index.html": b"2"}))
    assert read_visible_files(tmp_path) == {
        "site/index.html": b"2",
        "site/de/index.html": b"2",
        "cardgen-backups/site/index.1.html": b"edit",
        "cardgen-backups/site/cards/cut.1.html": b"spoiler",
        "cardgen-backups/site/de/index.1.html": b"edit",
        "cardgen-backups/site/de/cards/cut.1.html": b"spoiler",
    }


def test_interrupted_writes_copy_only_the_edited_file(tmp_path, monkeypatch):
    write_files(tmp_path, ArtifactGroup("cards", dict.fromkeys("abcd", b"0")))
    (tmp_path / "d").write_bytes(b"edit")
    replace = Path.replace
    for name in "cba":

        def interrupt(path, target, name=name):
            if target.name == name and path != target:
                raise KeyboardInterrupt
            return replace(path, target)

        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(Path, "replace", interrupt)
            write_files(tmp_path, ArtifactGroup("cards", dict.fromkeys("abcd", name.encode())))
        write_files(tmp_path, ArtifactGroup("other", {}))
    write_files(tmp_path, ArtifactGroup("cards", dict.fromkeys("abcd", b"1")))
    assert read_visible_files(tmp_path) == dict.fromkeys("abcd", b"1") | {
        "cardgen-backups/d.1": b"edit"
    }


def test_the_edited_file_stays_if_the_copy_fails(tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    write_files(tmp_path, ArtifactGroup("tune", {"tuned.yaml": b"generated"}))
    (tmp_path / "tuned.yaml").write_bytes(b"edit")
    monkeypatch.setattr(shutil, "copyfile", fail)
    with pytest.raises(OutputError, match="free some space"):
        write_files(tmp_path, ArtifactGroup("tune", {"tuned.yaml": b"new"}))
    assert read_visible_files(tmp_path) == {"tuned.yaml": b"edit"}
