"""Buffer generated files on disk until they are written, so that they use no memory."""

import os
import tempfile
import weakref
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO, cast

from cardgen.core.artifacts.write_errors import wrap_write_errors

_CHUNK_SIZE = 1 << 20
_MAX_IN_MEMORY_BYTES = 20_000_000
_transfer_directory: ContextVar[Path | None] = ContextVar("handover", default=None)


class Spool(Mapping[str, bytes]):
    """Files by path, concatenated in one anonymous temporary file, which disappears even if the
    process is killed.
    """

    def __init__(self, directory: Path) -> None:
        """`directory` is the destination.

        The spool uses its file system, because /tmp may be in memory.
        """
        self._directory = _transfer_directory.get() or directory
        self._spans: dict[str, tuple[int, int]] = {}
        self._path: str | None = None
        with wrap_write_errors(self._directory):
            if _transfer_directory.get():
                handle, self._path = tempfile.mkstemp(dir=self._directory)
                self._attach_file(os.fdopen(handle, "w+b"))
            else:
                existing_directory = next(
                    p for p in (directory, *directory.absolute().parents) if p.exists()
                )
                self._attach_file(cast(BinaryIO, tempfile.TemporaryFile(dir=existing_directory)))  # noqa: SIM115

    @contextmanager
    def open_entry(self, name: str) -> Iterator[BinaryIO]:
        """Add a file incrementally. The caller must write sequentially, without seeking."""
        with wrap_write_errors(self._directory):
            start = self._file.seek(0, os.SEEK_END)
            yield self._file
            self._file.flush()
            self._spans[name] = start, self._file.tell()

    def __setitem__(self, name: str, content: bytes) -> None:
        with self.open_entry(name) as file:
            file.write(content)

    def __getitem__(self, name: str) -> bytes:
        return b"".join(self.iter_chunks(name))

    def __contains__(self, name: object) -> bool:
        return name in self._spans

    def __iter__(self) -> Iterator[str]:
        return iter(self._spans)

    def __len__(self) -> int:
        return len(self._spans)

    def iter_chunks(self, name: str) -> Iterator[bytes]:
        start, end = self._spans[name]
        for offset in range(start, end, _CHUNK_SIZE):
            self._file.seek(offset)
            yield self._file.read(min(_CHUNK_SIZE, end - offset))

    def __getstate__(self) -> dict[str, Any]:
        if self._path is None:
            raise TypeError("only a spool that is made under handing_over() can leave its process")
        return {key: value for key, value in vars(self).items() if key != "_file"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._attach_file(Path(state["_path"]).open("r+b"))  # noqa: SIM115

    def _attach_file(self, file: BinaryIO) -> None:
        self._file = file
        weakref.finalize(self, _close_quietly, file)


def collect_files(files: Iterable[tuple[str, bytes]]) -> Mapping[str, bytes]:
    """Collect `files` in a dict, or in a Spool once their total size exceeds
    _MAX_IN_MEMORY_BYTES.
    """
    in_memory: dict[str, bytes] = {}
    size, remaining = 0, iter(files)
    for name, content in remaining:
        in_memory[name] = content
        if (size := size + len(content)) > _MAX_IN_MEMORY_BYTES:
            spool = Spool(Path(tempfile.gettempdir()))
            for file_name, file_content in chain(in_memory.items(), remaining):
                spool[file_name] = file_content
            return spool
    return in_memory


def run_with_spool_directory[T](directory: Path, step: Callable[..., T], *arguments: Any) -> T:
    """Run `step` in a worker.

    Its spools are created in `directory`, which the parent process creates and deletes.
    """
    token = _transfer_directory.set(directory)
    try:
        return step(*arguments)
    finally:
        _transfer_directory.reset(token)


def _close_quietly(file: BinaryIO) -> None:
    with suppress(OSError):  # flushing fails on a full disk, which has already been reported
        file.close()
