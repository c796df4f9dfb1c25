"""A hatch build hook: with CARDGEN_COMPILE=1, the wheel's engine is compiled by mypyc."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PACKAGE = "cardgen_engine"

# What a bundled game spends its time in. A designer's game must be free to treat its table as any
# Python object, so the rest of the kernel stays interpreted.
COMPILED = re.compile(
    r"(kernel/(random_source|histogram|result)|shedding/(options|play|scoring|statistics|event_roles)"
    r"|shedding/(state|rules|verbs|bots|crazy_eights|battle_solitaire)/\w+)\.py"
)

SETUP = """
import sys

from mypyc.build import mypycify
from setuptools import setup

built = mypycify({modules}, opt_level="3", debug_level="0", group_name="{package}.native")
if sys.platform == "linux":  # inline the engine's functions, and call Python's directly
    for extension in built:
        extension.extra_compile_args = [
            *extension.extra_compile_args, "-fno-semantic-interposition", "-fno-plt"
        ]
setup(name="{package}", packages=[], ext_modules=built)
"""


def _is_compile_requested() -> bool:
    return os.environ.get("CARDGEN_COMPILE") == "1"


class CompileHook(BuildHookInterface):
    def dependencies(self) -> list[str]:
        return ["mypy>=1.18", "setuptools>=77"] if _is_compile_requested() else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if not _is_compile_requested() or version == "editable":
            return
        # In a copy, so that no binary is left to shadow the checkout's source.
        self.scratch = tempfile.TemporaryDirectory()
        directory = Path(self.scratch.name)
        shutil.copytree(Path(self.root) / "engine" / PACKAGE, directory / PACKAGE)
        sources = (
            path.relative_to(directory) for path in sorted((directory / PACKAGE).rglob("*.py"))
        )
        modules = [
            path.as_posix()
            for path in sources
            if COMPILED.search(path.as_posix()) and path.name != "__init__.py"
        ]
        setup = SETUP.format(modules=modules, package=PACKAGE)
        (directory / "setup.py").write_text(setup, encoding="utf-8")
        subprocess.run([sys.executable, "setup.py", "build_ext", "-i"], cwd=directory, check=True)
        for binary in (directory / PACKAGE).rglob(f"*{EXTENSION_SUFFIXES[0]}"):
            build_data["force_include"][str(binary)] = binary.relative_to(directory).as_posix()
        build_data.update(pure_python=False, infer_tag=True)
