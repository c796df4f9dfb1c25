"""Parse hand-written YAML: every scalar stays a string and has a line number.

Nodes are built from parser events, because PyYAML's loaders convert `no` to false, hide duplicate
keys, and put no limit on nesting or aliases.
"""

import re
from pathlib import Path
from typing import Any

import yaml

from cardgen.catalog.files.nodes import NodeKey, YamlList, YamlMap, YamlNode
from cardgen.catalog.files.yaml_hints import (
    QUOTING_HINT,
    TOO_DEEP,
    explain_yaml_error,
    find_likely_cause,
)
from cardgen.core import limits
from cardgen.core.diagnostics import Diagnostic, InputError, Severity, SourceLocation
from cardgen.core.text_files import read_text

_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULL_SCALARS = ("", "~", "null")
_PROSE_KEYS = {"about", "best_with", "credits", "index", "name", "notes", "rule", "setup"}
_PROSE_KEYS |= {"summary", "tag", "tagline", "text", "title"}
_FREE_FORM_KEYS = {"fields", "labels", "values", "words"}  # these mappings accept any key
_LIST_KEYS_BY_DIRECTORY = {"packs": "cards", "decks": "packs"}
# A deliberate comment has two spaces, # and a space.
_ACCIDENTAL_COMMENT = re.compile(r"[ \t]#|[ \t]+#\S")
_COMMENT_AS_VALUE = re.compile(r"[ \t]*#\S")


def read_yaml(path: Path, diagnostics: list[Diagnostic]) -> YamlMap | None:
    """The file's top-level mapping, or None if it is unreadable.

    Errors are appended to `diagnostics`.
    """
    text = read_text(path, diagnostics)
    return None if text is None else parse_yaml(text, path, diagnostics)


def parse_yaml(text: str, path: Path, diagnostics: list[Diagnostic]) -> YamlMap | None:
    try:
        return _YamlReader(text, path, diagnostics).read_document()
    except yaml.YAMLError as error:
        message, line = explain_yaml_error(error, text)
        diagnostics.append(Diagnostic(message, SourceLocation(path, line)))
    except InputError as error:
        diagnostics.extend(error.diagnostics)
    return None


class _YamlReader:
    def __init__(self, text: str, path: Path, diagnostics: list[Diagnostic]) -> None:
        self.text, self.path, self.diagnostics = text, path, diagnostics
        self.events = yaml.parse(text, _Parser)
        self.anchors: dict[str, Any] = {}
        self.unused_anchors: dict[str, int] = {}
        self.value_count = self.character_count = 0

    def read_document(self) -> YamlMap:
        root = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                value = self._read_value(event, None, "", 0)
                if value is not None and root is not None:
                    raise self._create_fatal_error(
                        "a second document starts here; remove the ---", _get_event_line(event)
                    )
                if value is not None and not isinstance(value, YamlMap):
                    raise self._create_root_type_error(value, _get_event_line(event))
                root = root if value is None else value
        for name, line in self.unused_anchors.items():
            self._report_diagnostic(
                f"'&{name}' is read as a YAML anchor and omitted; {QUOTING_HINT}", line, "warning"
            )
        return YamlMap(self.path) if root is None else root

    def _create_root_type_error(self, value: Any, line: int) -> InputError:
        if isinstance(value, list):
            key = _LIST_KEYS_BY_DIRECTORY.get(self.path.parent.name)
            fix = f"put a key above it, such as '{key}:'" if key else "write 'key: value' lines"
            if self.path.parent.name == "frames":
                fix = "a frame has keys, such as 'extends: plain' and 'parts:'"
            return self._create_fatal_error(f"the file is a bare list; {fix}", line)
        cause = find_likely_cause(self.text.split("\n")[line - 1])
        return self._create_fatal_error(
            cause or "expected keys with values, such as 'name: My game'", line
        )

    def _read_value(self, event: Any, parent: YamlNode | None, key: NodeKey, depth: int) -> Any:
        line = _get_event_line(event)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self._create_fatal_error(
                    f"a value that starts with * is read as an alias; {QUOTING_HINT}", line
                )
            self.unused_anchors.pop(str(event.anchor), None)
            return self._copy_value(self.anchors[str(event.anchor)], parent, key, depth, line)
        self._count_value(depth, line)
        if event.tag and not event.tag.endswith(":str"):
            self._report_diagnostic(
                f"a value that starts with ! is read as a tag; {QUOTING_HINT}", line
            )
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = self._read_scalar(event, parent, key)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = YamlList(self.path, line, parent, key)
            while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
                value.append_value(
                    self._read_value(item, value, len(value), depth + 1), _get_event_line(item)
                )
                if len(value) > limits.MAX_DESIGNS:
                    message = (
                        f"this list is over the limit of {limits.MAX_DESIGNS:,} items; split it"
                    )
                    raise self._create_fatal_error(message, line)
        else:
            value = self._read_mapping(YamlMap(self.path, line, parent, key), depth + 1)
        if event.anchor:
            self.anchors[event.anchor] = value
            if not isinstance(value, YamlNode):
                self.unused_anchors[event.anchor] = line
        return value

    def _read_mapping(self, node: YamlMap, depth: int) -> YamlMap:
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            line = _get_event_line(event)
            if not isinstance(event, yaml.ScalarEvent):
                raise self._create_fatal_error(
                    f"a value that starts with a bracket is read as a list or map; {QUOTING_HINT}",
                    line,
                )
            key = event.value
            value = self._read_value(next(self.events), node, key, depth)
            # As in {amount:2}; repaired so that it is reported only once.
            if value is None and ":" in key:
                self._report_diagnostic(
                    f"put a space after the colon in '{key}'", line, subject=node.subject
                )
                key, _, value = key.partition(":")
            elif node and node.key in _FREE_FORM_KEYS and self._is_after_comma(event):
                message = (
                    f"'{key}' is cut from '{next(reversed(node))}'; inside {{ }}, text with a "
                    "comma needs quotes"
                )
                self._report_diagnostic(message, line, "warning", node.subject)
            if key in node:
                self._report_diagnostic(
                    f"duplicate key '{key}', already on line {node.lines[key]}; remove one, "
                    "or put '- ' before it if a new item starts here",
                    line,
                    subject=node.subject,
                )
            else:
                node.set_value(key, value, line)
        if "<<" in node:
            self._apply_merge_key(node)
        return node

    def _is_after_comma(self, key: Any) -> bool:
        """Whether `key` has no colon, which only a flow mapping allows."""
        return self._get_rest_of_line(key).lstrip()[:1] in (",", "}")

    def _apply_merge_key(self, node: YamlMap) -> None:
        merged, line = node.pop("<<"), node.lines.pop("<<")
        for source in merged if isinstance(merged, list) else [merged]:
            if not isinstance(source, YamlMap):
                raise self._create_fatal_error("'<<' takes the alias of a map, such as *base", line)
            for key, value in source.items():
                if key not in node:
                    node.set_value(
                        key, self._copy_value(value, node, key, 0, line), source.lines[key]
                    )

    def _read_scalar(self, event: Any, parent: YamlNode | None, key: NodeKey) -> str | None:
        text: str = event.value
        if event.style or parent is None:
            return text or (None if parent is None else "")
        trailing_text = self._get_rest_of_line(event)
        name = parent.key if isinstance(key, int) else key
        if not text and _COMMENT_AS_VALUE.match(trailing_text):
            message = (
                f"# starts a comment, so '{name}' has no value; put \"{trailing_text.strip()}\" "
                "in quotes"
            )
            self._report_diagnostic(message, _get_event_line(event), subject=parent.subject)
            return trailing_text.strip()  # so that it is not reported as missing too
        if (name in _PROSE_KEYS or parent.key == "fields") and _ACCIDENTAL_COMMENT.match(
            trailing_text
        ):
            message = (
                f"# starts a comment, so '{trailing_text.strip()}' is left out of '{name}'; put "
                "the whole text in quotes, or two spaces before and one after a # that is a "
                "comment"
            )
            self._report_diagnostic(message, event.end_mark.line + 1, "warning", parent.subject)
        return None if text in _NULL_SCALARS and not event.tag else text

    def _get_rest_of_line(self, event: Any) -> str:
        start = event.end_mark.index
        return self.text[start : start + 60].partition("\n")[0]

    def _copy_value(
        self, value: Any, parent: YamlNode | None, key: NodeKey, depth: int, line: int
    ) -> Any:
        self.character_count += len(value) if isinstance(value, str) else 0
        self._count_value(depth, line)
        if isinstance(value, YamlMap):
            copy = YamlMap(self.path, value.line, parent, key)
            for name, item in value.items():
                copy.set_value(
                    name, self._copy_value(item, copy, name, depth + 1, line), value.lines[name]
                )
            return copy
        if isinstance(value, YamlList):
            items = YamlList(self.path, value.line, parent, key)
            for index, item in enumerate(value):
                items.append_value(
                    self._copy_value(item, items, index, depth + 1, line), value.lines[index]
                )
            return items
        return value

    def _count_value(self, depth: int, line: int) -> None:
        self.value_count += 1
        if depth > limits.MAX_NESTING_DEPTH:
            raise self._create_fatal_error(TOO_DEEP, line)
        if (
            self.value_count > limits.MAX_YAML_VALUES
            or self.character_count > limits.MAX_FILE_BYTES
        ):
            message = (
                f"with aliases expanded, the file is over the limit of {limits.MAX_YAML_VALUES:,} "
                f"values or {limits.MAX_FILE_BYTES // 1_000_000} MB; split it or use fewer aliases"
            )
            raise self._create_fatal_error(message, line)

    def _report_diagnostic(
        self, message: str, line: int, level: Severity = "error", subject: str = ""
    ) -> None:
        self.diagnostics.append(
            Diagnostic(message, SourceLocation(self.path, line), subject, level)
        )

    def _create_fatal_error(self, message: str, line: int) -> InputError:
        return InputError(Diagnostic(message, SourceLocation(self.path, line)))


def _get_event_line(event: Any) -> int:
    return int(event.start_mark.line) + 1
