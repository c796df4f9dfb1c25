"""Static analysis of a game script's modules. Nothing here executes them."""

import ast
import sys
import warnings
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath

from cardgen_engine.kernel.errors import ScriptLocation
from cardgen_engine.kernel.ruleset import ScriptLoadError
from cardgen_engine.kernel.tracked_mapping import ALL_NAMES, normalise_name

# Source text by path from the project directory. The first entry is the module that defines `play`.
ScriptSources = Mapping[str, str]

# The columns that each `Card` attribute falls back on.
_FALLBACK_COLUMNS = {
    "colour": ("colour", "color", "suit"),
    "number": ("number",),
    "card_class": ("class",),
}

# Standard modules that offer no way to read a file by its path.
_NO_FILE_ACCESS_MODULES = frozenset({
    "__future__", "abc", "bisect", "cardgen_engine", "collections", "contextlib", "copy",
    "dataclasses", "decimal", "enum", "fractions", "functools", "heapq", "itertools", "json",
    "math", "numbers", "operator", "pprint", "random", "re", "statistics", "string", "textwrap",
    "types", "typing", "unicodedata",
})  # fmt: skip
_FILE_ACCESS_BUILTINS = ("open", "eval", "exec", "__import__")


def parse_module(file: str, source: str) -> ast.Module:
    """Raise ScriptLoadError for every error that compiling `source` would raise."""
    try:
        with warnings.catch_warnings(action="ignore"):  # or each worker would print them
            tree = ast.parse(source, file)
            compile(tree, file, "exec", dont_inherit=True)
    except SyntaxError as error:
        message = f"{type(error).__name__}: {error.msg}"
        raise ScriptLoadError(message, ScriptLocation(file, error.lineno or 1)) from None
    except RecursionError, MemoryError:
        message = "it is nested too deeply to read; split it up"
        raise ScriptLoadError(message, ScriptLocation(file, 1)) from None
    return tree


class ModuleIndex:
    """The modules and packages in the directory of `entry_file`, by their dotted names."""

    def __init__(self, entry_file: str, sources: ScriptSources) -> None:
        self._directory = PurePosixPath(entry_file).parent
        self.files = {self.get_module_name(file): file for file in sources}
        # The directory itself is the package "", so that `from . import name` works.
        self._names = {parent for name in self.files for parent in _list_prefixes(name)} | {""}

    def __contains__(self, name: str) -> bool:
        return name in self._names

    def get_module_name(self, file: str) -> str:
        parts = PurePosixPath(file).relative_to(self._directory).with_suffix("").parts
        return ".".join(parts[:-1] if parts[-1] == "__init__" else parts)

    def resolve_import(self, importing_file: str, name: str, level: int) -> str | None:
        """The dotted name in this directory, or None if the import is of an installed module.

        The standard library takes precedence, so a game may have an id such as `queue`.
        """
        if level:
            package = PurePosixPath(importing_file).relative_to(self._directory).parts[:-1]
            if level - 1 > len(package):
                return None
            return ".".join(filter(None, (*package[: len(package) - level + 1], name)))
        top_level = name.partition(".")[0]
        return name if top_level in self and top_level not in sys.stdlib_module_names else None


def collect_imported_sources(entry_file: str, available: ScriptSources) -> dict[str, str]:
    """`entry_file`, and each module of `available` that it imports, directly or indirectly."""
    index, files = ModuleIndex(entry_file, available), [entry_file]
    for file in files:  # grows during the loop
        try:
            tree = parse_module(file, available[file])
        except ScriptLoadError:  # reported when the game is checked or played
            continue
        for name, level in _list_imports(tree):
            if (resolved := index.resolve_import(file, name, level)) is not None:
                imported = (index.files.get(prefix) for prefix in ("", *_list_prefixes(resolved)))
                files += [path for path in imported if path and path not in files]
    return {file: available[file] for file in files}


def _list_imports(tree: ast.AST) -> Iterator[tuple[str, int]]:
    """Each dotted name that may be a module, with its number of leading dots."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((alias.name, 0) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                yield ".".join(filter(None, (node.module, alias.name))), node.level


def list_installed_imports(sources: ScriptSources) -> set[str]:
    """The top-level names of the modules that a script imports from outside its directory."""
    index = ModuleIndex(next(iter(sources)), sources)
    return {
        name.partition(".")[0]
        for file, source in sources.items()
        for name, level in _list_imports(parse_module(file, source))
        if not level and index.resolve_import(file, name, level) is None
    }


def may_access_files(sources: ScriptSources) -> bool:
    """False if the script's text shows that it reads no file."""
    try:
        trees = [parse_module(file, source) for file, source in sources.items()]
    except ScriptLoadError:
        return True
    names = (node.id for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Name))
    return any(name in _FILE_ACCESS_BUILTINS for name in names) or not (
        list_installed_imports(sources) <= _NO_FILE_ACCESS_MODULES
    )


def binds_name(tree: ast.Module, name: str) -> bool:
    """Whether a top-level statement defines, assigns or imports `name`."""
    for node in tree.body:
        match node:
            case ast.FunctionDef(name=bound) | ast.Assign([ast.Name(bound)]) if bound == name:
                return True
            case ast.ImportFrom(names=aliases) if name in (a.asname or a.name for a in aliases):
                return True
    return False


def _list_prefixes(name: str) -> list[str]:
    parts = name.split(".")
    return [".".join(parts[: count + 1]) for count in range(len(parts))]


def find_field_references(source: str) -> set[str]:
    """The card fields that `source` can read, with ALL_NAMES if it computes some names."""
    names: set[str] = set()
    resolved_nodes: set[ast.AST] = set()
    for node in ast.walk(ast.parse(source)):  # parents come first
        match node:
            case (
                ast.Subscript(ast.Attribute(_, "fields") as fields, ast.Constant(str(name)))
                | ast.Compare(ast.Constant(str(name)), [_], [ast.Attribute(_, "fields") as fields])
                | ast.Call(
                    ast.Attribute(ast.Attribute(_, "fields") as fields, "get"),
                    [ast.Constant(str(name)), *_],
                )
            ):
                names.add(normalise_name(name))
                resolved_nodes.add(fields)
            case ast.Attribute(_, "fields") | ast.Constant("fields") if node not in resolved_nodes:
                names.add(ALL_NAMES)
            case ast.Attribute(_, str(name)) | ast.Constant(str(name)):
                names.update(_FALLBACK_COLUMNS.get(name, ()))
    return names
