"""A game script: compiled with instrumentation, loaded, and mapped from errors to its lines."""

import ast
import warnings
from collections import Counter
from collections.abc import Callable
from inspect import isgeneratorfunction, signature
from traceback import walk_tb
from typing import Any, Final

from cardgen_engine.kernel.errors import (
    MAX_STEPS,
    FatalGameError,
    ScriptLocation,
    StepBudget,
    describe_error,
    suggest_name,
)
from cardgen_engine.kernel.pieces import Card, Zone
from cardgen_engine.kernel.ruleset import ScriptLoadError
from cardgen_engine.kernel.table import Player, Table
from cardgen_engine.scripted.environment import ITERATION_HOOK, LOOP_HOOK, SET_HOOK
from cardgen_engine.scripted.loader import ScriptLoader
from cardgen_engine.scripted.modules import ModuleIndex, ScriptSources, binds_name, parse_module

# Everything that a game script can raise.
SCRIPT_EXCEPTIONS: Final = (Exception, FatalGameError, SystemExit)
_ENTRY_POINTS: Final = {"play": ("table",), "bot": ("table", "player", "prompt", "options")}


class _Instrumenter(ast.NodeTransformer):
    """Counts each iteration of a loop or comprehension, and gives each set a fixed order."""

    def __init__(self, file: str) -> None:
        self._file = file

    def visit(self, node: ast.AST) -> Any:
        self.generic_visit(node)
        if isinstance(node, ast.While | ast.For):
            location = ast.Tuple([ast.Constant(self._file), ast.Constant(node.lineno)], ast.Load())
            node.body.insert(0, ast.copy_location(ast.Expr(_build_call(LOOP_HOOK, location)), node))
        elif isinstance(node, ast.comprehension) and not node.is_async:
            node.iter = ast.copy_location(_build_call(ITERATION_HOOK, node.iter), node.iter)
        elif isinstance(node, ast.Set | ast.SetComp):
            return ast.copy_location(_build_call(SET_HOOK, node), node)
        return node


def _build_call(name: str, argument: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name, ast.Load()), [argument], [])


class Program:
    """Constructing one executes none of the script."""

    def __init__(self, sources: ScriptSources) -> None:
        self.file, self._sources = next(iter(sources)), sources
        self.index = ModuleIndex(self.file, sources)
        self._trees = {file: parse_module(file, source) for file, source in sources.items()}
        self._code_by_file = {}
        for file, tree in self._trees.items():
            try:
                ast.fix_missing_locations(_Instrumenter(file).visit(tree))
                with warnings.catch_warnings(action="ignore"):
                    self._code_by_file[file] = compile(tree, file, "exec", dont_inherit=True)
            except RecursionError:
                message = "it is nested too deeply to read; split it up"
                raise ScriptLoadError(message, ScriptLocation(file, 1)) from None

    def load_modules(
        self, budget: StepBudget, write_line: Callable[[str], None]
    ) -> tuple[ScriptLoader, dict[str, Any]]:
        """Execute the script from the top. Return its loader and its entry module's variables."""
        loader = ScriptLoader(self.index, self._code_by_file, budget, write_line)
        budget.reset(10 * MAX_STEPS)
        try:
            with loader.guard_execution():
                namespace = vars(loader.load_module(self.index.get_module_name(self.file)))
        except SCRIPT_EXCEPTIONS as error:
            raise ScriptLoadError(explain_error(error), self.locate_error(error)) from None
        for name, parameters in _ENTRY_POINTS.items():
            if (name == "play" or callable(namespace.get(name))) and not _accepts_arguments(
                namespace.get(name), parameters
            ):
                message = f"it needs a plain function, 'def {name}({', '.join(parameters)}):'"
                raise ScriptLoadError(message, self._locate_function(name))
        return loader, namespace

    def locate_error(self, error: BaseException) -> ScriptLocation:
        if isinstance(error, FatalGameError) and error.location:
            return error.location
        locations = [
            ScriptLocation(frame.f_code.co_filename, line)
            for frame, line in walk_tb(error.__traceback__)
            if frame.f_code.co_filename in self._sources
        ]
        if isinstance(error, RecursionError) and locations:  # the last depends on the stack depth
            counts = Counter(locations).items()
            frequent = (location for location, count in counts if 20 * count > len(locations))
            return min(frequent, default=locations[0])
        return locations[-1] if locations else self._locate_function("play")

    def defines_name(self, name: str) -> bool:
        tree = self._trees[self.file]
        starred = (
            self.index.resolve_import(self.file, node.module or "", node.level)
            for node in tree.body
            if isinstance(node, ast.ImportFrom) and node.names[0].name == "*"
        )
        files = (self.file, *(self.index.files.get(module or "") for module in starred))
        return any(binds_name(self._trees[file], name) for file in files if file)

    def locate_first_use(self, name: str) -> ScriptLocation | None:
        """The first use of the module-level variable `name` inside a function."""
        for file, tree in self._trees.items():
            functions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
            nodes = (node for function in functions for node in ast.walk(function))
            if lines := [n.lineno for n in nodes if isinstance(n, ast.Name) and n.id == name]:
                return ScriptLocation(file, min(lines))
        return None

    def get_source_line(self, location: ScriptLocation) -> str:
        lines = self._sources[location.file].split("\n")
        return lines[location.line - 1].strip()[:200] if 0 < location.line <= len(lines) else ""

    def _locate_function(self, name: str) -> ScriptLocation:
        functions = (n for n in self._trees[self.file].body if isinstance(n, ast.FunctionDef))
        return ScriptLocation(self.file, next((n.lineno for n in functions if n.name == name), 1))


def _accepts_arguments(function: Any, parameters: tuple[str, ...]) -> bool:
    try:
        signature(function).bind(*parameters)
    except TypeError, ValueError:
        return False
    return not isgeneratorfunction(function)


def explain_error(error: BaseException) -> str:
    if isinstance(error, RecursionError):
        return "RecursionError: a function calls itself without end"
    if isinstance(error, SystemExit):
        return "a game cannot exit; return its winners"
    piece = getattr(error, "obj", None)
    if isinstance(error, AttributeError) and isinstance(piece, Table | Player | Zone | Card):
        noun, name = type(piece).__name__.lower(), str(error.name)
        if isinstance(piece, Card) and name in piece.fields:
            return f"a card has no '{name}'; write fields['{name}']"
        return (
            f"a {noun} has no '{name}'; "
            f"{suggest_name(name, [n for n in dir(piece) if n[0] != '_'])}"
        )
    message = describe_error(error).split(" at 0x")[0][:500]
    if (
        isinstance(error, TypeError)
        and "'str'" in message
        and ("'int'" in message or "'float'" in message)
    ):
        message += "; a field or rule that is not written as a plain number is text"
    if isinstance(error, TypeError) and "not supported between" in message and "'Card'" in message:
        message += "; cards have no order, so give one, as in key=lambda card: card.name"
    if isinstance(error, ModuleNotFoundError):
        message += "; a game imports installed packages, and the modules in card_data/games"
    return message
