import errno
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from cardgen.core.artifacts import ArtifactGroup, list_owned_files, write_files
from cardgen.core.diagnostics import OutputError


def read_visible_files(directory):
    files = (path for path in directory.rglob("*") if path.is_file())
    return {p.relative_to(directory).as_posix(): p.read_bytes() for p in files if p.name[0] != "."}


def test_a_rebuild_deletes_only_its_own_stale_files(tmp_path):
    (tmp_path / "notes.txt").write_bytes(b"mine")
    write_files(
        tmp_path, ArtifactGroup("sweep", {"a/old.html": b"1", "edited.html": b"1", "i.html": b"1"})
    )
    write_files(tmp_path, ArtifactGroup("cards", {"cards.pdf": b"1"}))
    (tmp_path / "edited.html").write_bytes(b"my edit")
    write_files(tmp_path, ArtifactGroup("sweep", {"i.html": b"2"}))
    assert read_visible_files(tmp_path) == {
        "notes.txt": b"mine",
        "edited.html": b"my edit",
        "cards.pdf": b"1",
        "i.html": b"2",
    }
    assert list_owned_files(tmp_path, "sweep") == [tmp_path / "i.html"]


def test_a_users_file_of_the_same_name_is_not_replaced(tmp_path):
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(OutputError, match=r"index\.html: cardgen did not write this"):
        write_files(tmp_path, ArtifactGroup("site", {"other.html": b"1", "index.html": b"1"}))
    assert read_visible_files(tmp_path) == {"index.html": b"mine"}


@pytest.mark.parametrize("name", ["../up.txt", "a/../../up.txt", "link/up.txt"])
def test_path_outside_output_directory_is_rejected(tmp_path, name):
    out = tmp_path / "out"
    out.mkdir()
    (out / "link").symlink_to(tmp_path, target_is_directory=True)
    with pytest.raises(OutputError, match="outside this directory"):
        write_files(out, ArtifactGroup("site", {name: b"1"}))
    assert not (tmp_path / "up.txt").exists()


def test_tampered_index_cannot_delete_file_outside_output_directory(tmp_path):
    out = tmp_path / "out"
    write_files(out, ArtifactGroup("site", {"a": b"same"}))
    (tmp_path / "precious").write_bytes(b"same")
    index = json.loads((out / ".cardgen-files.json").read_bytes())
    index["groups"]["site"]["../precious"] = index["groups"]["site"]["a"]
    (out / ".cardgen-files.json").write_text(json.dumps(index))
    write_files(out, ArtifactGroup("site", {}))
    assert read_visible_files(tmp_path) == {"precious": b"same"}


@pytest.mark.parametrize(
    ("error_number", "fix"), [(errno.ENOSPC, "free some space"), (errno.EACCES, "writable")]
)
def test_failed_write_preserves_previous_files_and_reports_cause(
    tmp_path, monkeypatch, error_number, fix
):
    write_files(tmp_path, ArtifactGroup("cards", {"cards.pdf": b"old", "manifest.json": b"old"}))
    open_file = Path.open

    def open_or_fail(path, mode="r", *arguments, **options):
        if mode == "wb" and any(file.read_bytes() == b"new" for file in path.parent.iterdir()):
            raise OSError(error_number, "refused")
        return open_file(path, mode, *arguments, **options)

    monkeypatch.setattr(Path, "open", open_or_fail)
    with pytest.raises(OutputError, match=fix):
        write_files(
            tmp_path, ArtifactGroup("cards", {"cards.pdf": b"new", "manifest.json": b"too much"})
        )
    assert read_visible_files(tmp_path) == {"cards.pdf": b"old", "manifest.json": b"old"}


def test_interrupted_write_does_not_block_next_write(tmp_path, monkeypatch):
    replace = Path.replace

    def replace_or_interrupt(path, target):
        if target.name == "second":
            raise KeyboardInterrupt
        return replace(path, target)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", replace_or_interrupt)
        write_files(tmp_path, ArtifactGroup("site", {"first": b"1", "second": b"1"}))
    write_files(tmp_path, ArtifactGroup("site", {"first": b"2", "second": b"2"}))
    assert read_visible_files(tmp_path) == {"first": b"2", "second": b"2"}


def test_concurrent_writers_leave_one_consistent_file_set(tmp_path):
    def write_site(number):
        write_files(
            tmp_path, ArtifactGroup("site", {f"{n}.html": bytes([number]) * 999 for n in range(30)})
        )

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(write_site, range(12)))
    assert len(read_visible_files(tmp_path)) == 30
    assert len(set(read_visible_files(tmp_path).values())) == 1


@pytest.mark.parametrize("locked_name", ["rulebook.pdf", "stale.pdf"])
def test_locked_file_is_reported_and_no_file_changes(tmp_path, monkeypatch, locked_name):
    old = dict.fromkeys(("cards.pdf", "rulebook.pdf", "stale.pdf"), b"old")
    write_files(tmp_path, ArtifactGroup("deck", old))
    replace = Path.replace

    def replace_like_windows(path, target):
        if locked_name in (path.name, target.name):
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", replace_like_windows)
    with pytest.raises(OutputError, match=f"{locked_name}: .*close any program"):
        write_files(tmp_path, ArtifactGroup("deck", {"cards.pdf": b"new", "rulebook.pdf": b"new"}))
    assert read_visible_files(tmp_path) == old
    write_files(tmp_path, ArtifactGroup("playtest", {"playtest.html": b"new"}))


@pytest.mark.parametrize(
    ("command", "directory"),
    [("site", "templates/site"), ("cards", "card_data"), ("build", "build/../card_data/packs/x")],
)
def test_output_inside_project_sources_is_rejected(cardgen, tmp_path, command, directory):
    cardgen("init", ".")
    before = read_visible_files(tmp_path)
    run = cardgen(command, "-o", directory)
    assert run.status == 2 and "writes nothing there" in run.err
    assert read_visible_files(tmp_path) == before


def test_templates_directory_outside_a_project_is_writable(tmp_path):
    (file,) = write_files(tmp_path / "templates", ArtifactGroup("cards", {"cards.pdf": b"1"}))
    assert file.read_bytes() == b"1"
