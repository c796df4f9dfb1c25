import ast
import sys
from collections.abc import Mapping
from typing import Any

from cardgen.catalog import Deck
from cardgen.core.formatting import format_list
from cardgen.core.inputs import MISSING, compute_digests
from cardgen_engine.rulesets import (
    collect_imported_sources,
    list_installed_imports,
    may_access_files,
    parse_module,
)

_MAX_FILES_NAMED = 3


class _SourceStripper(ast.NodeTransformer):
    """Removes docstrings, other free-standing strings and `if __name__ == "__main__"` blocks."""

    def visit(self, node: ast.AST) -> Any:
        self.generic_visit(node)
        match node:
            case ast.Expr(ast.Constant()):
                return ast.Pass()
            case ast.Expr(ast.JoinedStr(parts)):  # its expressions may have side effects
                fields = [part.value for part in parts if isinstance(part, ast.FormattedValue)]
                return [ast.Expr(field) for field in fields] or ast.Pass()
            case ast.If(ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")])):
                return node.orelse or ast.Pass()
        return node


def strip_sources(sources: Mapping[str, str]) -> dict[str, str]:
    """The modules that the game imports, with no comment or docstring."""
    stripped = {
        file: ast.unparse(_SourceStripper().visit(parse_module(file, source)))
        for file, source in sources.items()
    }
    return collect_imported_sources(next(iter(sources)), stripped)


def explain_unplayable_script(
    deck: Deck, sources: Mapping[str, str], playtest: Mapping[str, Any] | None
) -> str:
    """A clause with the cause and the fix, or "". `playtest` is the current playtest.json.

    Data files are never published: they may hold comments, hidden columns or unreleased cards.
    """
    packages = list_installed_imports(sources) - sys.stdlib_module_names - {"cardgen_engine"}
    if packages:
        return (
            f"its script imports {format_list(sorted(packages))}, which the page does not have; "
            "import only the standard library and modules in card_data/games"
        )
    for file, source in sources.items():
        tree = parse_module(file, source)
        if any(getattr(node, "is_lazy", False) or _unpacks_items(node) for node in ast.walk(tree)):
            return (
                f"the page runs Python 3.14, and {file} has a lazy import or unpacking in a "
                "comprehension, which need 3.15"
            )
        names = (getattr(node, "id", getattr(node, "attr", "")) for node in ast.walk(tree))
        if not {"__doc__", "getdoc"}.isdisjoint(names):
            return f"{file} reads a docstring, and those are not published; use a variable"
    if playtest is None and may_access_files(sources):
        return (
            "only a playtest can tell whether its script reads other files; "
            f"run `cardgen build {deck.id}`"
        )
    digests = compute_digests(
        (playtest or {}).get("files_read", ()), deck.ruleset.project_directory
    )
    if files := [name for name, digest in digests.items() if digest != MISSING]:
        others = ["other files"] * (len(files) > _MAX_FILES_NAMED)
        return (
            f"its script reads {format_list([*files[:_MAX_FILES_NAMED], *others])}, and the site "
            "publishes no data file; move the values into the deck's rules, or into a module in "
            "card_data/games that the script imports"
        )
    return ""


def _unpacks_items(node: ast.AST) -> bool:
    is_starred = isinstance(getattr(node, "elt", None), ast.Starred)
    return is_starred or (isinstance(node, ast.DictComp) and node.value is None)
