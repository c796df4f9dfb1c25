"""Atomic writes, and the index of the files that cardgen owns."""

from cardgen.core.artifacts.spool import Spool, collect_files, run_with_spool_directory
from cardgen.core.artifacts.writer import ArtifactGroup, list_owned_files, write_files

__all__ = [
    "ArtifactGroup",
    "Spool",
    "collect_files",
    "list_owned_files",
    "run_with_spool_directory",
    "write_files",
]
