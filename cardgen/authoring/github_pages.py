"""Adds a GitHub Pages workflow to a project, with a wheel of this cardgen for it to install."""

import base64
import hashlib
import io
import os
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

import cardgen
import cardgen_engine
from cardgen.authoring.atomic_save import save_files
from cardgen.core import bundled
from cardgen.core.artifacts import ArtifactGroup, write_files
from cardgen.core.diagnostics import Diagnostic, SourceLocation

WORKFLOW_FILE = ".github/workflows/pages.yml"
WHEEL_DIRECTORY = ".github/cardgen"

# CI may run on another platform, so the engine ships as source.
_BINARY_EXTENSIONS = (".pyc", ".pyd", ".so")
_WHEEL_METADATA = (
    b"Wheel-Version: 1.0\nGenerator: cardgen\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
)


@dataclass(frozen=True)
class PagesFiles:
    workflow: Path
    wheel: Path
    diagnostics: tuple[Diagnostic, ...]


def set_up_pages(project_directory: Path) -> PagesFiles:
    """The wheel is always rewritten.

    An existing workflow may have been edited, so it is preserved.
    """
    name = f"cardgen-{cardgen.__version__}"
    artifacts = ArtifactGroup(
        "wheel", {f"{name}-py3-none-any.whl": _build_wheel(f"{name}.dist-info")}
    )
    (wheel,) = write_files(project_directory / WHEEL_DIRECTORY, artifacts)
    workflow, bundled_workflow = (
        project_directory / WORKFLOW_FILE,
        bundled.TEMPLATES / "github" / "pages.yml",
    )
    if not os.path.lexists(workflow):
        save_files({workflow: bundled_workflow})
    elif workflow.read_bytes().splitlines() != bundled_workflow.read_bytes().splitlines():
        message = (
            "this file differs from cardgen's version and was kept; to regenerate it, delete it "
            "and run again"
        )
        return PagesFiles(
            workflow, wheel, (Diagnostic(message, SourceLocation(workflow), level="warning"),)
        )
    return PagesFiles(workflow, wheel, ())


def _build_wheel(dist_info: str) -> bytes:
    """An installed package has no pyproject.toml to build from, so its files are repacked."""
    files = dict(_iter_package_files())
    installed = metadata.distribution("cardgen")
    for name in ("METADATA", "entry_points.txt", "licenses/LICENSE"):
        files[f"{dist_info}/{name}"] = (installed.read_text(name) or "").encode()
    files[f"{dist_info}/WHEEL"] = _WHEEL_METADATA
    record = [
        f'"{name}",sha256={_compute_record_hash(data)},{len(data)}\n'
        for name, data in files.items()
    ]
    files[f"{dist_info}/RECORD"] = "".join((*record, f"{dist_info}/RECORD,,\n")).encode()
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)  # with no timestamp
    return buffer.getvalue()


def _iter_package_files() -> Iterator[tuple[str, bytes]]:
    directories = {
        "cardgen": Path(cardgen.__file__).parent,
        "cardgen/card_data": bundled.PROJECT / "card_data",
        "cardgen/templates": bundled.TEMPLATES,
        "cardgen_engine": Path(cardgen_engine.__file__).parent,
    }
    for archive_path, directory in directories.items():
        for path in sorted(directory.rglob("*")):
            if path.is_file() and path.suffix not in _BINARY_EXTENSIONS and path.name[0] != ".":
                yield f"{archive_path}/{path.relative_to(directory).as_posix()}", path.read_bytes()


def _compute_record_hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
