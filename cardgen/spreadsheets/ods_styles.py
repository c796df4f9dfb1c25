"""Resolve the bold and italic of an ods file's cells and spans."""

from xml.etree.ElementTree import Element

from cardgen.core import limits
from cardgen.spreadsheets.emphasis import Style, TextRun
from cardgen.spreadsheets.sheet_metadata import strip_namespace

_BOLD_WEIGHTS = ("bold", "600", "700", "800", "900")
_STYLED_ELEMENTS = {"span": "text", "p": "paragraph"}  # each with the family of its styles


class StyleTable:
    def __init__(self) -> None:
        self.column_styles: dict[int, str] = {}  # the default cell styles of the current sheet
        self._parents: dict[tuple[str, str], str] = {}  # by family and name, as is the next
        self._properties: dict[tuple[str, str], dict[str, bool]] = {}
        self._has_emphasis = False

    def add_style(self, style: Element) -> None:
        attributes = {strip_namespace(key): value for key, value in style.items()}
        style_key = attributes.get("family", ""), attributes.get("name", "")
        self._parents[style_key] = attributes.get("parent-style-name", "")
        properties = self._properties[style_key] = {}
        for element in style.iterfind("{*}text-properties"):
            for key, value in element.items():
                if strip_namespace(key) == "font-weight":
                    properties["bold"] = value in _BOLD_WEIGHTS
                elif strip_namespace(key) == "font-style":
                    properties["italic"] = value != "normal"
        self._has_emphasis |= any(properties.values())

    def get_runs(self, cell: Element, style_name: str, column: int) -> list[TextRun]:
        """Empty if the text of `cell` has neither bold nor italic."""
        if not self._has_emphasis:
            return []
        style_name = style_name or self.column_styles.get(column, "")
        cell_style = self._resolve_style("table-cell", style_name, Style())
        runs: list[TextRun] = []
        stack: list[tuple[Element | str, Style]] = [
            (child, cell_style) for child in reversed(cell) if strip_namespace(child.tag) == "p"
        ]
        while stack:
            node, style = stack.pop()
            if isinstance(node, str):
                runs.append(TextRun(node, style))
                continue
            if family := _STYLED_ELEMENTS.get(strip_namespace(node.tag)):
                name = next(
                    (v for key, v in node.items() if strip_namespace(key) == "style-name"), ""
                )
                style = self._resolve_style(family, name, style)
            for child in reversed(node):
                stack += [(child.tail or "", style), (child, style)]
            stack.append((node.text or "", style))
        return runs if any(any(run.style) for run in runs) else []

    def _resolve_style(self, family: str, name: str, inherited: Style) -> Style:
        properties: dict[str, bool] = {}
        for _ in range(limits.MAX_NESTING_DEPTH):  # parent styles may form a cycle
            if (family, name) not in self._parents:
                break
            properties = self._properties[family, name] | properties
            name = self._parents[family, name]
        return inherited._replace(**properties) if properties else inherited
