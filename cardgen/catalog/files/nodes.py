"""YAML mappings and lists that record the source location of each value."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from cardgen.core.diagnostics import Diagnostic, Severity, SourceLocation

NodeKey = str | int

_ITEM_NOUNS = {
    "cards": "card",
    "colour_set": "card",
    "classes": "class",
    "colours": "colour",
    "palette": "colour",
    "fonts": "font",
    "glossary": "term",
    "terms": "term",
}


class YamlNode:
    lines: Any  # by key or index, like the values

    def __init__(self, file: Path, line: int, parent: YamlNode | None, key: NodeKey) -> None:
        self.file, self.line, self.parent, self.key = file, line, parent, key
        # Overrides `lines` for a key, or for the node itself (None).
        self.locations: dict[NodeKey | None, SourceLocation] = {}
        # Invalid values, removed so that validation can continue.
        self.dropped: list[tuple[NodeKey, Any]] = []

    def has_key(self, key: NodeKey) -> bool:
        raise NotImplementedError

    def resolve_path(self, *path: NodeKey) -> tuple[YamlNode, NodeKey | None]:
        """The innermost mapping or list on `path`, and the path's key in it if that exists."""
        node: Any = self
        for depth, key in enumerate(path, 1):
            if not node.has_key(key):
                break
            if depth == len(path) or not isinstance(node[key], YamlNode):
                return node, key
            node = node[key]
        return node, None

    def get_location(self, *path: NodeKey) -> SourceLocation:
        node, key = self.resolve_path(*path)
        return node.locations.get(key) or SourceLocation(
            node.file, node.line if key is None else node.lines[key]
        )

    def create_diagnostic(
        self, message: str, *path: NodeKey, level: Severity = "error"
    ) -> Diagnostic:
        return Diagnostic(
            message, self.get_location(*path), self.resolve_path(*path)[0].subject, level
        )

    @property
    def subject(self) -> str:
        """The card, class or colour that this node belongs to."""
        if self.parent is None:
            return ""
        if isinstance(self, YamlMap) and (noun := _ITEM_NOUNS.get(str(self.parent.key))):
            for key in ("id", "name"):
                if isinstance(label := self.get(key), str) and label:
                    return f"{noun} '{label[:64]}'"
        return self.parent.subject

    def drop_value(self, key: NodeKey) -> None:
        values: Any = self
        self.dropped.append((key, values.pop(key)))
        self.lines.pop(key)

    def has_dropped_values(self) -> bool:
        values: Any = self.values() if isinstance(self, YamlMap) else self
        return bool(self.dropped) or any(
            isinstance(v, YamlNode) and v.has_dropped_values() for v in values
        )


class YamlMap(YamlNode, dict[str, Any]):
    def __init__(
        self, file: Path, line: int = 1, parent: YamlNode | None = None, key: NodeKey = ""
    ) -> None:
        super().__init__(file, line, parent, key)
        self.lines = {}
        self.known_keys: tuple[str, ...] = ()  # set by the validating entry, for suggestions
        self.get_key_hint: Callable[[str], str] = lambda key: ""

    def has_key(self, key: NodeKey) -> bool:
        return key in self

    def set_value(self, key: str, value: Any, line: int) -> None:
        self[key], self.lines[key] = value, line


class YamlList(YamlNode, list[Any]):
    def __init__(self, file: Path, line: int, parent: YamlNode | None, key: NodeKey) -> None:
        super().__init__(file, line, parent, key)
        self.lines = []

    def has_key(self, key: NodeKey) -> bool:
        return isinstance(key, int) and key < len(self)

    def append_value(self, value: Any, line: int) -> None:
        self.append(value)
        self.lines.append(line)
