"""What runs a game in a visitor's browser: Pyodide, and the engine's own source."""

import json
from functools import cache
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import cardgen_engine
from cardgen.core.cache import record_dependency
from cardgen.core.diagnostics import Diagnostic, InputError, SourceLocation

PYODIDE_VERSION = "314.0.8"
PYODIDE_CDN_URL = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
RUNTIME_DIRECTORY = f"play/pyodide-{PYODIDE_VERSION}/"
SETTINGS_FILE = "play/runtime.json"
ENGINE_ARCHIVE = "play/engine.zip"

_SCRIPTS = ("pyodide.mjs", "pyodide.asm.mjs")
_FETCHED_FILES = ("pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
_FETCHED_BYTES = 12_262_519  # for the page's progress bar


def check_runtime(directory: Path) -> None:
    missing = [name for name in (*_SCRIPTS, *_FETCHED_FILES) if not (directory / name).is_file()]
    if missing:
        message = f"there is no {missing[0]} here"
    elif f'"{PYODIDE_VERSION}"'.encode() not in _read_runtime_file(directory / _SCRIPTS[0]):
        message = f"this Pyodide is not version {PYODIDE_VERSION}"
    else:
        return
    fix = f"run `npm install pyodide@{PYODIDE_VERSION}`, and give --runtime node_modules/pyodide"
    raise InputError(Diagnostic(f"{message}; {fix}", SourceLocation(directory)))


def build_runtime_files(directory: Path | None, is_root: bool) -> dict[str, bytes]:
    """If `directory` is None, Pyodide is loaded from the CDN.

    Editions share the copy at the site's root.
    """
    url = "../" * (not is_root) + RUNTIME_DIRECTORY if directory else PYODIDE_CDN_URL
    settings = json.dumps({"address": url, "bytes": _FETCHED_BYTES})
    files = {SETTINGS_FILE: settings.encode(), ENGINE_ARCHIVE: _zip_engine_source()}
    if directory and is_root:
        files |= {
            RUNTIME_DIRECTORY + name: _read_runtime_file(directory / name)
            for name in (*_SCRIPTS, *_FETCHED_FILES)
        }
    return files


def _read_runtime_file(file: Path) -> bytes:
    record_dependency(file)
    try:
        return file.read_bytes()
    except OSError as error:
        raise InputError(
            Diagnostic(f"cannot read this ({error.strerror})", SourceLocation(file))
        ) from None


@cache
def _zip_engine_source() -> bytes:
    """A compiled engine keeps its source beside the binaries."""
    package, buffer = Path(cardgen_engine.__file__).parent, BytesIO()
    with ZipFile(buffer, "w") as archive:
        for file in sorted(package.rglob("*.py")):
            undated = ZipInfo(file.relative_to(package.parent).as_posix())
            archive.writestr(undated, file.read_bytes(), ZIP_DEFLATED)
    return buffer.getvalue()
